#include "core/kernel/methods/signed_window.hpp"
#include "core/algorithms/entry.hpp"
#include "core/recode/views/binary.hpp"

namespace ecbench {

Algorithm signed_window_algorithm() {
  return {.name = "signed-window",
          .description =
              "Regular signed (Booth) window over 2^(w-1) affine multiples; constant "
              "time in jacobian coordinates",
          .source = "Booth 1951",
          .parameters = {integer_parameter("w", 1, 16, 5, "window width"), coz_parameter()},
          .choose = choose_coz,
          .recoding = recoding_by<booth_recoding>,
          .method = [](const AlgorithmSpec& spec, const Curve&, const Context& context) {
            return context.make<SignedWindow>(spec.integer("w"), table_form(spec));
          }};
}

}  // namespace ecbench
