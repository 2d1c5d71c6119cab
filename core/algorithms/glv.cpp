#include "core/algorithms/interleaved.hpp"
#include "core/base/errors.hpp"
#include "core/recode/lattice.hpp"
#include "core/recode/stacked.hpp"

namespace ecbench {

Algorithm glv_algorithm() {
  return {.name = "glv",
          .description =
              "Each scalar split in two halves by the endomorphism of a curve with a = 0, "
              "then interleaved width-w NAFs over affine tables",
          .source = "Gallant, Lambert and Vanstone 2001",
          .parameters = {integer_parameter("w", 2, widest_naf, "5", "window width"),
                         integer_parameter("w2", 2, widest_naf, "auto",
                                           "width for a second point; auto: w"),
                         coz_parameter()},
          .choose =
              [](AlgorithmSpec& spec, const Setting& setting) {
                if (!setting.curve.glv) {
                  throw Unsupported("glv needs " + setting.curve.glv_needs);
                }
                spec.choose_integer("w2", spec.integer("w"));
                choose_coz(spec, setting);
              },
          .recoding =
              [](const AlgorithmSpec& spec, const Setting& setting) {
                const Lattice lattice(setting.curve.n, *setting.curve.glv);
                auto of_k = glv_recoding(lattice, spec.integer("w"));
                if (scalar_count(setting.shape) == 1) return of_k;
                return stacked(std::move(of_k), glv_recoding(lattice, spec.integer("w2")));
              },
          .method =
              [](const AlgorithmSpec& spec, const Context& context) {
                return interleaved_method(context, {.w = spec.integer("w"),
                                                    .w2 = spec.integer("w2"),
                                                    .form = table_form(spec),
                                                    .glv = true});
              },
          .also_joint = true,
          .usual_curve = "secp256k1"};
}

}  // namespace ecbench
