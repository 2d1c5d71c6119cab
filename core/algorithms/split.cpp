#include "core/algorithms/interleaved.hpp"
#include "core/algorithms/signed_table.hpp"
#include "core/algorithms/sum_of_two.hpp"
#include "core/base/errors.hpp"
#include "core/recode/stacked.hpp"

namespace ecbench {
namespace {

Setting alone(const Setting& setting) { return {setting.curve, setting.group}; }

AlgorithmSpec first_part(const AlgorithmSpec& spec, const Setting& setting) {
  return complete(parse_algorithm("signed-table:w=" + spec.word("w")), alone(setting));
}

AlgorithmSpec second_part(const AlgorithmSpec& spec, const Setting& setting) {
  AlgorithmSpec part = parse_algorithm(spec.word("second"));
  try {
    part.set("w", spec.word("w2"));
  } catch (const InputError& error) {
    throw Unsupported(error.what());
  }
  if (part.name() == "wnaf") part.set("affine", "true");
  return complete(part, alone(setting));
}

std::unique_ptr<Recoding> recoding(const AlgorithmSpec& spec, const Setting& setting) {
  const auto of = [&](const AlgorithmSpec& part) {
    return part.algorithm->recoding(part, alone(setting));
  };
  auto of_k = of(first_part(spec, setting)), of_l = of(second_part(spec, setting));
  const bool modelled = !of_k->needs_curve() && !of_l->needs_curve();
  return (modelled ? side_by_side : stacked)(std::move(of_k), std::move(of_l));
}

}  // namespace

Algorithm split_algorithm() {
  return {
      .name = "split",
      .description = "signed-table for the first point, and a window method for the second",
      .source = "ecbench",
      .made_for = Shape::fixed_double_scalar,
      .parameters = {integer_parameter("w", 1, widest_signed_table, "auto", "as signed-table's"),
                     integer_parameter("w2", 2, widest_naf, "5", "width for the second point"),
                     choice_parameter("second", {"wnaf", "glv", "tnaf"}, "wnaf",
                                      "the second point's algorithm, on an affine table")},
      .choose =
          [](AlgorithmSpec& spec, const Setting& setting) {
            spec.choose_integer(
                "w", has_fixed_base(setting.shape) ? signed_table_width(setting.curve, 1) : 2);
            second_part(spec, setting);
          },
      .recoding = recoding,
      .method =
          [](const AlgorithmSpec& spec, const Context& context) {
            const Setting setting{context.curve, &context.group};
            return std::make_unique<SumOfTwo>(context, first_part(spec, setting),
                                              second_part(spec, setting));
          }};
}

}  // namespace ecbench
