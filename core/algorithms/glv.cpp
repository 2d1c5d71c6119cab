#include "core/algorithms/entry.hpp"
#include "core/algorithms/estimate.hpp"
#include "core/kernel/methods/interleaved.hpp"
#include "core/recode/plan/lattice.hpp"
#include "core/recode/views/binary.hpp"
#include "core/recode/views/on_curve.hpp"

namespace ecbench {

Algorithm glv_algorithm() {
  return {
      .name = "glv",
      .description =
          "Each scalar split in two halves by the endomorphism of a curve with a = 0, "
          "then interleaved width-w NAFs over affine tables",
      .source = "Gallant, Lambert and Vanstone 2001",
      .parameters = {integer_parameter("w", 2, widest_naf, 5, "window width"),
                     integer_parameter("w2", 2, widest_naf, automatic,
                                       "width for a second point; auto: w"),
                     coz_parameter()},
      .choose =
          [](AlgorithmSpec& spec, const Setting& setting) {
            if (!setting.curve.has_glv()) {
              throw Impossible("glv needs " + setting.curve.glv_needs);
            }
            spec.choose("w2", spec.integer("w"));
            choose_coz(spec, setting);
          },
      .recoding =
          [](const AlgorithmSpec& spec, const Setting& setting) {
            const auto of = [&](const char* width) {
              return glv_recoding(setting.curve, wnaf_recoding(spec.integer(width), false));
            };
            return setting.shape.terms == 1 ? of("w") : stacked(of("w"), of("w2"), setting.shape);
          },
      .method =
          [](const AlgorithmSpec& spec, const Curve& curve, const Context& context) {
            const Lattice* const lattice = make_lattice(context.arena, curve, curve.glv_parts());
            return context.make<Interleaved>(Interleaving{.w = spec.integer("w"),
                                                          .w2 = spec.integer("w2"),
                                                          .form = table_form(spec),
                                                          .glv = lattice});
          },
      .offers =
          [](const Setting& setting) {
            return setting.curve.has_glv() ? naf_widths(setting, true) : Offers();
          },
      .estimate =
          [](const AlgorithmSpec& spec, const Setting& setting, const Costs& costs) {
            return estimate_nafs(spec, setting, costs, setting.curve.glv_parts());
          },
      .most_terms = any_number,
      .usual_curve = "secp256k1"};
}

}  // namespace ecbench
