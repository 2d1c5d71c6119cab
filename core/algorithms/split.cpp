#include "core/algorithms/estimate.hpp"
#include "core/algorithms/signed_table.hpp"
#include "core/algorithms/sum_of_parts.hpp"
#include "core/base/errors.hpp"
#include "core/kernel/methods/interleaved.hpp"

namespace ecbench {
namespace {

AlgorithmSpec first_part(const AlgorithmSpec& spec) {
  return algorithm_with("signed-table", {{"w", spec.integer("w")}});
}

AlgorithmSpec second_part(const AlgorithmSpec& spec, const Curve& curve) {
  AlgorithmSpec second = algorithm_with(spec.word("second").text);
  try {
    second.set("w", spec.integer("w2"));
  } catch (const InputError& error) {
    throw OverLimit(error.what());
  }
  if (second.name() == "wnaf") second.set("affine", true);
  if (second.name() == "signed-window") {  // with the split that lanes have too
    second.set("glv", curve.compiled_parts() > 1);
    if (curve.glv_parts() > 2) second.set("dimension", Word{"2"});
  }
  return second;
}

SumOfParts parts(const AlgorithmSpec& spec, const Setting& setting) {
  const Setting alone{.curve = setting.curve, .group = setting.group, .on_host = setting.on_host};
  return {complete(first_part(spec), alone), complete(second_part(spec, setting.curve), alone)};
}

/// With a NAF for its second part, it loses to a wide NAF under that part's doublings.
Offers split_offers(const Setting& setting) {
  if (setting.shape.fixed == 0 || setting.shape.fresh() == 0) return {};
  const Word second{setting.curve.frobenius() != nullptr ? "tnaf" : "signed-window"};
  return ParameterGrid{{"w", from_to(2, 16)}, {"w2", from_to(4, 6)}, {"second", {second}}};
}

CostEstimate estimate_split(const AlgorithmSpec& spec, const Setting& setting, const Costs& costs) {
  return term_by_term(first_part(spec), second_part(spec, setting.curve), setting, costs);
}

}  // namespace

Algorithm split_algorithm() {
  return {
      .name = "split",
      .description = "signed-table for the first point, and a window method for the second",
      .source = "ecbench",
      .made_for = Shape::fixed_double_scalar,
      .parameters = {integer_parameter("w", 1, widest_signed_table, automatic, "as signed-table's"),
                     integer_parameter("w2", 2, widest_naf, 5, "width for the second point"),
                     choice_parameter("second", {{"wnaf"}, {"glv"}, {"tnaf"}, {"signed-window"}},
                                      "wnaf", "the second point's algorithm, on an affine table")},
      .choose =
          [](AlgorithmSpec& spec, const Setting& setting) {
            spec.choose("w", has_fixed_base(setting.shape) ? signed_table_width(setting, 1) : 2);
            parts(spec, setting);
          },
      .recoding = [](const AlgorithmSpec& spec,
                     const Setting& setting) { return parts(spec, setting).recoding(setting); },
      .method =
          [](const AlgorithmSpec& spec, const Curve& curve, const Context& context) {
            return parts(spec, {curve, &context.group}).method(curve, context);
          },
      .offers = split_offers,
      .estimate = estimate_split,
      .most_terms = any_number,
      .parts =
          [](const AlgorithmSpec& spec, const Setting& setting) {
            const auto [leading, rest] = parts(spec, setting);
            return std::pair(leading, rest);
          }};
}

}  // namespace ecbench
