#include "core/kernel/methods/m_ary.hpp"
#include "core/algorithms/entry.hpp"
#include "core/recode/plan/radix.hpp"
#include "core/recode/views/on_curve.hpp"

namespace ecbench {
namespace {

constexpr int most_rows = 1200;

Parameter check_parameter() {
  return flag_parameter("check", true, "test every table entry against the curve's equation");
}

template <bool sparse>
std::unique_ptr<Recoding> recoding(const AlgorithmSpec& spec, const Setting& setting) {
  return radix_recoding(setting.curve, spec.integer("d"), spec.flag("blind"), sparse);
}

template <bool sparse>
Method* method(const AlgorithmSpec& spec, const Curve& curve, const Context& context) {
  if (context.lanes > 1 && spec.flag("check")) {
    throw Unbuilt("lanes cannot check the table of a fresh point; give check=false");
  }
  const RadixRecoder digits =
      plan_radix(context.arena, curve, spec.integer("d"), spec.flag("blind"));
  return context.make<MAry<sparse>>(digits, spec.flag("check"));
}

}  // namespace

Algorithm m_ary_algorithm() {
  return {
      .name = "m-ary",
      .description = "d rows of B - 1 multiples, where B is the d-th root of n; no doublings",
      .source = "wu2025 Alg. 3",
      .made_for = Shape::fixed_base,
      .parameters =
          {integer_parameter(
               "d", 1, most_rows, automatic,
               "rows; auto: from the batch by Lambert's W; best: the true minimum of d(B + batch)",
               {{"best"}}),
           check_parameter(),
           flag_parameter("blind", false, "add a random 64-bit multiple of n to each scalar")},
      .choose =
          [](AlgorithmSpec& spec, const Setting& setting) {
            const std::size_t batch = has_fixed_base(setting.shape) ? setting.batch : 1;
            const bool blinded = spec.flag("blind");
            if (spec.is("d", Word{"best"})) {
              spec.set("d", best_rows(setting.curve, batch, blinded));
            }
            spec.choose("d", lambert_rows(setting.curve, batch, blinded));
          },
      .recoding = recoding<false>,
      .method = method<false>};
}

Algorithm m_ary_binary_algorithm() {
  return {.name = "m-ary-binary",
          .description = "m-ary with only the power-of-two entries of each row stored",
          .source = "wu2025 section 3.6",
          .made_for = Shape::fixed_base,
          .parameters = {integer_parameter("d", 1, most_rows, automatic,
                                           "rows; auto: ln p, which makes B 3"),
                         check_parameter()},
          .choose = [](AlgorithmSpec& spec,
                       const Setting& setting) { spec.choose("d", natural_rows(setting.curve)); },
          .recoding = recoding<true>,
          .method = method<true>};
}

}  // namespace ecbench
