#include "core/kernel/methods/tnaf.hpp"
#include "core/algorithms/entry.hpp"
#include "core/recode/plan/tnaf.hpp"
#include "core/recode/views/on_curve.hpp"

namespace ecbench {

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
          .usual_curve = "K-283"};
}

}  // namespace ecbench
