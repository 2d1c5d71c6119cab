// Algorithms that store no point but P.
#include "core/kernel/methods/binary.hpp"
#include "core/algorithms/entry.hpp"
#include "core/algorithms/estimate.hpp"
#include "core/recode/views/binary.hpp"

namespace ecbench {

Algorithm double_and_add_algorithm() {
  return {
      .name = "double-and-add",
      .description = "Binary, from the left",
      .source = "padhy2022 Alg. 2",
      .recoding = recoding_by<binary_recoding>,
      .method = plain_method<LeftToRight<binary_digit>>,
      .offers = offer_as_it_is,
      .estimate = [](const AlgorithmSpec&, const Setting& setting, const Costs& costs) {
        const double addition = costs.mixed_add + costs.overheads.naf_digit;
        return CostEstimate{.each = costs.read + scalar_bits(setting) *
                                                     (costs.doubling + costs.run + addition / 2)};
      }};
}

Algorithm double_and_add_rtl_algorithm() {
  return {.name = "double-and-add-rtl",
          .description = "Binary, from the right",
          .source = "babenko2021 Alg. 1",
          .recoding = recoding_by<binary_recoding>,
          .method = plain_method<RightToLeft<1>>};
}

Algorithm naf_rtl_algorithm() {
  return {.name = "naf-rtl",
          .description = "Non-adjacent form, from the right",
          .source = "babenko2021 Alg. 3",
          .recoding = [](const auto&, const auto&) { return wnaf_recoding(2, false); },
          .method = plain_method<RightToLeft<2>>};
}

Algorithm mof_algorithm() {
  return {.name = "mof",
          .description = "Mutual opposite form",
          .source = "padhy2022 Alg. 5",
          .recoding = recoding_by<mof_recoding>,
          .method = plain_method<LeftToRight<mof_digit_of>>};
}

Algorithm complementary_algorithm() {
  return {.name = "complementary",
          .description = "Complementary recoding",
          .source = "padhy2022 Alg. 6",
          .recoding = recoding_by<complementary_recoding>,
          .method = plain_method<LeftToRight<complementary_digit>>};
}

}  // namespace ecbench
