// Choosing among the methods for many terms. Costs are in field products, and were fitted to the
// timings of configs/msm.yaml.
#pragma once

#include "core/algorithms/algorithm.hpp"

namespace ecbench {

/// The most that the tables of a shape's fixed bases should take together.
std::size_t static_budget(Shape shape, std::size_t batch);

struct Estimate {
  int w;
  double cost;  ///< of the whole sum
};

/// The best width of each method, where `auto` settles its other parameters. Nothing fits where the
/// cost is infinite.
Estimate straus_estimate(const Curve& curve, Shape shape, bool glv);
Estimate pippenger_estimate(const Curve& curve, Shape shape, bool glv, bool affine,
                            bool is_signed = true);
Estimate bgmw_estimate(const Setting& setting, bool affine, std::size_t most_bytes);

}  // namespace ecbench
