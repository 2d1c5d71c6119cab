// Shamir's trick: one run of doublings for both scalars, and one table entry a column.
#include "core/algorithms/column_algorithm.hpp"
#include "core/recode/parse/table_text.hpp"
#include "core/recode/plan/optimal.hpp"

namespace ecbench {
namespace {

Algorithm by_rule(Algorithm described, const DigitRule& (*rule)()) {
  return column_algorithm(
      std::move(described),
      [rule](const AlgorithmSpec&, Arena& arena) { return plan_rule(arena, rule()); },
      [rule](const AlgorithmSpec&) { return rule_recoding(rule()); });
}

const std::vector<Column>& table_of(const AlgorithmSpec& spec) {
  return spec.meaning<std::vector<Column>>("table");
}

}  // namespace

Algorithm shamir_algorithm() {
  return by_rule({.name = "shamir",
                  .description = "Shamir's trick on the bits, with P, Q and P+Q",
                  .source = "sun2021 Fig. 1"},
                 joint_binary_rule);
}

Algorithm shamir_naf_algorithm() {
  return by_rule({.name = "shamir-naf",
                  .description = "Shamir's trick on two NAFs",
                  .source = "sun2021 Table 2"},
                 joint_naf_rule);
}

Algorithm jsf_algorithm() {
  Algorithm algorithm = by_rule({.name = "jsf",
                                 .description = "Shamir's trick on the joint sparse form",
                                 .source = "Solinas; sun2021 Table 2"},
                                jsf_rule);
  algorithm.parameters.push_back(flag_parameter(
      "coz", automatic, "build the affine P+Q and P-Q by co-Z; auto: where possible"));
  algorithm.choose = [shared = algorithm.choose](AlgorithmSpec& spec, const Setting& setting) {
    shared(spec, setting);
    choose_coz(spec, setting);
  };
  return algorithm;
}

Algorithm optimal_joint_algorithm() {
  const auto spelled = [](std::vector<Column> points) { return Word{table_text(points), points}; };
  const Parameter table{
      .name = "table",
      .description = "the points held",
      .type = Parameter::Type::formula,
      .fallback = spelled(adaptive_points(5)),
      .grammar = "up to " + std::to_string(max_optimal_points) +
                 " points such as 2P-3Q, parted by /, with coefficients up to " +
                 std::to_string(max_optimal_coefficient),
      .parser = [=](std::string_view text) { return spelled(parse_optimal_table(text)); }};
  return column_algorithm(
      {.name = "optimal-joint",
       .description = "The fewest additions for a given table, found as a shortest path",
       .source = "sun2021 section 5, open problem 1",
       .parameters = {table}},
      [](const AlgorithmSpec& spec, Arena& arena) { return plan_optimal(arena, table_of(spec)); },
      [](const AlgorithmSpec& spec) { return optimal_recoding(table_of(spec)); });
}

Algorithm rule_algorithm() {
  const Parameter file{"file", "the rule, in YAML or JSON", Parameter::Type::path, Word{"none"}};
  Algorithm algorithm = column_algorithm(
      {.name = "rule",
       .description = "Your own right-to-left recoding of one or two scalars, from a file",
       .source = "docs/rules.md",
       .parameters = {file}},
      [](const AlgorithmSpec& spec, Arena& arena) { return plan_rule(arena, *spec.rule); },
      [](const AlgorithmSpec& spec) { return rule_recoding(*spec.rule); });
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
