#include "core/algorithms/dimension.hpp"
#include "core/algorithms/entry.hpp"
#include "core/algorithms/estimate.hpp"
#include "core/kernel/methods/interleaved.hpp"
#include "core/recode/views/binary.hpp"

namespace ecbench {

Algorithm glv_algorithm() {
  return {
      .name = "glv",
      .description =
          "Each scalar split in two or four short parts by the curve's endomorphisms, "
          "then interleaved width-w NAFs over affine tables",
      .source = "Gallant, Lambert and Vanstone 2001",
      .parameters = {integer_parameter("w", 2, widest_naf, 5, "window width"),
                     integer_parameter("w2", 2, widest_naf, automatic,
                                       "width for a second point; auto: w"),
                     coz_parameter(), dimension_parameter()},
      .choose =
          [](AlgorithmSpec& spec, const Setting& setting) {
            choose_split(spec, setting);
            spec.choose("w2", spec.integer("w"));
            choose_coz(spec, setting);
          },
      .recoding =
          [](const AlgorithmSpec& spec, const Setting& setting) {
            const auto of = [&](const char* width) {
              return split_recoding(spec, setting.curve, wnaf_recoding(spec.integer(width), false));
            };
            return setting.shape.terms == 1 ? of("w") : stacked(of("w"), of("w2"), setting.shape);
          },
      .method =
          [](const AlgorithmSpec& spec, const Curve& curve, const Context& context) {
            const Lattice* const lattice = lattice_for(spec, curve, context);
            return context.make<Interleaved>(Interleaving{.w = spec.integer("w"),
                                                          .w2 = spec.integer("w2"),
                                                          .form = table_form(spec),
                                                          .glv = lattice});
          },
      .offers =
          [](const Setting& setting) {
            return can_split(setting) ? with_dimensions(naf_widths(setting, true), setting.curve)
                                      : Offers();
          },
      .estimate =
          [](const AlgorithmSpec& spec, const Setting& setting, const Costs& costs) {
            return estimate_nafs(spec, setting, costs, split_parts(spec, setting.curve));
          },
      .most_terms = any_number,
      .usual_curve = "secp256k1"};
}

}  // namespace ecbench
