#include "core/kernel/methods/tnaf.hpp"
#include "core/algorithms/entry.hpp"
#include "core/algorithms/estimate.hpp"
#include "core/recode/plan/tnaf.hpp"
#include "core/recode/views/on_curve.hpp"

namespace ecbench {
namespace {

CostEstimate estimate_tnaf(const AlgorithmSpec& spec, const Setting& setting, const Costs& costs) {
  const int w = spec.integer("w");
  const Overheads& overheads = costs.overheads;
  const double bits = scalar_bits(setting), entries = odd_multiple_count(w);
  CostEstimate sum{.each = overheads.split + bits * (costs.frobenius + overheads.tau_digit) +
                           naf_weight(bits, w) * (costs.mixed_add + overheads.naf_digit)};
  // Most entries come from another by a map and a mixed addition.
  const double entry = costs.mixed_add + 2 * costs.frobenius + costs.normalize;
  sum.hold(has_fixed_base(setting.shape), entries,
           costs.read + (w > 2 ? (entries - 1) * entry + costs.inversion : 0));
  return sum;
}

}  // namespace

Algorithm tnaf_algorithm() {
  return {.name = "tnaf",
          .description = "Window tau-adic NAF of the reduced scalar, on Koblitz curves",
          .source = "wu2025 section 2.2.3; Solinas 2000; Yu and Xu 2021",
          .parameters = {integer_parameter("w", 2, widest_tnaf, 5, "window width")},
          .choose =
              [](AlgorithmSpec&, const Setting& setting) {
                if (setting.curve.frobenius() == nullptr) {
                  throw Impossible("tnaf needs " + setting.curve.frobenius_needs);
                }
              },
          .recoding =
              [](const AlgorithmSpec& spec, const Setting& setting) {
                return tnaf_recoding(setting.curve, spec.integer("w"));
              },
          .method =
              [](const AlgorithmSpec& spec, const Curve& curve, const Context& context) {
                const TauRecoder recoder = plan_tnaf(context.arena, curve, spec.integer("w"));
                return context.make<Tnaf>(recoder, context.arena.copy(plan_tau_table(recoder)));
              },
          .offers =
              [](const Setting& setting) {
                return setting.curve.frobenius() != nullptr
                           ? ParameterGrid{{"w", from_to(2, widest_tnaf)}}
                           : Offers();
              },
          .estimate = estimate_tnaf,
          .usual_curve = "K-283"};
}

}  // namespace ecbench
