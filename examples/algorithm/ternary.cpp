#include "examples/algorithm/ternary.hpp"

#include "core/algorithms/algorithm.hpp"
#include "core/recode/plan/radix.hpp"
#include "core/recode/views/on_curve.hpp"

namespace ecbench {
namespace {

/// The fewest digits whose radix is 3.
int ternary_length(const Curve& curve) { return static_cast<int>(curve.n.get_str(3).size()); }

std::unique_ptr<Recoding> recoding(const AlgorithmSpec& /*spec*/, const Setting& setting) {
  return radix_recoding(setting.curve, ternary_length(setting.curve), false);
}

Method* method(const AlgorithmSpec& /*spec*/, const Curve& curve, const Context& context) {
  return context.make<Ternary>(plan_radix(context.arena, curve, ternary_length(curve), false));
}

}  // namespace

Algorithm ternary_algorithm() {
  return {.name = "ternary",
          .description = "Radix 3, from the left",
          .source = "folklore",
          .recoding = recoding,
          .method = method};
}

}  // namespace ecbench
