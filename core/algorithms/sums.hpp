// Choosing among the methods for many terms. Costs are in field products, and were fitted to the
// timings of configs/msm.yaml.
#pragma once

#include <optional>

#include "core/algorithms/algorithm.hpp"

namespace ecbench {

/// The most that the tables of a shape's fixed bases should take together.
std::size_t static_budget(Shape shape, std::size_t batch);

struct WidthCost {
  int w;
  double cost;  ///< of the whole sum
};

/// The best width of each method, where `auto` settles its other parameters. Nothing fits where the
/// cost is infinite. With `only`, no other width is tried.
WidthCost straus_estimate(const Curve& curve, Shape shape, bool glv, std::optional<int> only = {});
WidthCost pippenger_estimate(const Curve& curve, Shape shape, bool glv, bool affine,
                             bool is_signed = true, std::optional<int> only = {});
WidthCost bgmw_estimate(const Setting& setting, bool affine, std::size_t most_bytes,
                        std::optional<int> only = {});

}  // namespace ecbench
