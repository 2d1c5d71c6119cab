#include "analysis/advice/sum_model.hpp"

#include <algorithm>
#include <cmath>

#include "core/algorithms/sums.hpp"
#include "core/curve/form.hpp"

namespace ecbench {

bool is_modelled(const Algorithm& algorithm) {
  const std::string& name = algorithm.name;
  return name == "straus" || name == "bos-coster" || name == "pippenger" || name == "bgmw";
}

std::optional<double> modelled_cost(const Plan& plan, Shape shape) {
  if (!is_modelled(*plan.algorithm.algorithm)) return std::nullopt;
  const Curve& curve = *plan.model.curve;
  const AlgorithmSpec& spec = plan.algorithm;
  const PointCosts costs = curve.form->costs();
  // The model assumes coordinates that need no inversion.
  const double inverting = plan.coordinates == "affine" ? 1 + costs.inversion / costs.mixed_add : 1;
  if (spec.name() == "straus") {
    return inverting * straus_estimate(curve, shape, spec.flag("glv"), spec.integer("w")).cost;
  }
  if (spec.name() == "bos-coster") {
    // Each addition takes about log2(terms) - 2 bits off one scalar, and sifts the heap.
    const auto terms = static_cast<double>(shape.terms);
    const double depth = std::log2(terms);
    return inverting * terms * curve.order_bits / std::max(depth - 2, 0.6 * depth) *
           (costs.add + depth / 3);
  }
  const bool affine = spec.flag("affine");
  const int w = spec.integer("w");
  const WidthCost estimate =
      spec.name() == "bgmw"
          ? bgmw_estimate({curve, nullptr, shape}, affine, SIZE_MAX, w)
          : pippenger_estimate(curve, shape, spec.flag("glv"), affine, spec.flag("signed"), w);
  return inverting * estimate.cost;
}

double modelled_set_up(const Plan& plan, Shape shape) {
  const Curve& curve = *plan.model.curve;
  const PointCosts costs = curve.form->costs();
  const std::size_t entries = plan.footprint.static_table_bytes / plan.entry_bytes;
  const std::size_t doubled = entries > 2 * shape.fixed ? shape.fixed : 0;
  return static_cast<double>(entries) * costs.entry +
         static_cast<double>(doubled) * curve.order_bits * costs.doubling;
}

}  // namespace ecbench
