// Shamir's trick: one run of doublings for both scalars, and one table entry a column.
#include "core/algorithms/column_method.hpp"
#include "core/algorithms/multiples.hpp"
#include "core/base/errors.hpp"
#include "core/recode/digit_rule.hpp"
#include "core/recode/optimal.hpp"

namespace ecbench {
namespace {

RecoderMaker by_rule(const DigitRule& (*rule)()) {
  return [rule](const AlgorithmSpec& /*spec*/) { return std::make_unique<DigitRule>(rule()); };
}

}  // namespace

Algorithm shamir_algorithm() {
  return column_algorithm({.name = "shamir",
                           .description = "Shamir's trick on the bits, with P, Q and P+Q",
                           .source = "sun2021 Fig. 1"},
                          by_rule(joint_binary_rule));
}

Algorithm shamir_naf_algorithm() {
  return column_algorithm({.name = "shamir-naf",
                           .description = "Shamir's trick on two NAFs",
                           .source = "sun2021 Table 2"},
                          by_rule(joint_naf_rule));
}

Algorithm jsf_algorithm() {
  Algorithm algorithm = column_algorithm({.name = "jsf",
                                          .description = "Shamir's trick on the joint sparse form",
                                          .source = "Solinas; sun2021 Table 2"},
                                         by_rule(jsf_rule));
  algorithm.parameters.push_back(
      flag_parameter("coz", "auto", "build the affine P+Q and P-Q by co-Z; auto: where possible"));
  algorithm.choose = [shared = algorithm.choose](AlgorithmSpec& spec, const Setting& setting) {
    shared(spec, setting);
    choose_coz(spec, setting);
  };
  return algorithm;
}

Algorithm optimal_joint_algorithm() {
  const Parameter table{
      .name = "table",
      .description = "the points held",
      .range = "up to " + std::to_string(max_optimal_points) +
               " points such as 2P-3Q, parted by /, with coefficients up to " +
               std::to_string(max_optimal_coefficient),
      .fallback = "P/Q/P+Q/P-Q/2P+Q",
      .canonical = [](std::string_view text) { return table_text(parse_optimal_table(text)); }};
  return column_algorithm(
      {.name = "optimal-joint",
       .description = "The fewest additions for a given table, found as a shortest path",
       .source = "sun2021 section 5, open problem 1",
       .parameters = {table}},
      [](const AlgorithmSpec& spec) {
        return std::make_unique<OptimalRecoder>(parse_optimal_table(spec.word("table")));
      });
}

Algorithm rule_algorithm() {
  const Parameter file{.name = "file",
                       .description = "the rule, in YAML or JSON",
                       .range = "a path",
                       .fallback = "none",
                       .canonical = [](std::string_view path) { return std::string(path); },
                       .verbatim = true};
  Algorithm algorithm = column_algorithm(
      {.name = "rule",
       .description = "Your own right-to-left recoding of one or two scalars, from a file",
       .source = "docs/rules.md",
       .parameters = {file}},
      [](const AlgorithmSpec& spec) { return std::make_unique<DigitRule>(*spec.rule); });
  algorithm.choose = [shared = algorithm.choose](AlgorithmSpec& spec, const Setting& setting) {
    if (!spec.rule) throw Unsupported("rule needs its file, as in rule:file=PATH");
    shared(spec, setting);
  };
  algorithm.shape_of = [](const AlgorithmSpec& spec) {
    return spec.rule && spec.rule->scalars() == 2 ? Shape::double_scalar : Shape::variable_base;
  };
  return algorithm;
}

}  // namespace ecbench
