// Shamir's trick: one run of doublings for both scalars, and one table entry a column.
#include "core/algorithms/column_algorithm.hpp"
#include "core/recode/plan/optimal.hpp"

namespace ecbench {
namespace {

Algorithm by_rule(Algorithm described, const DigitRule& (*rule)()) {
  return column_algorithm(
      std::move(described),
      [rule](const AlgorithmSpec&, Arena& arena) { return plan_rule(arena, rule()); },
      [rule](const AlgorithmSpec&) { return rule_recoding(rule()); });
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
  return column_algorithm(
      {.name = "optimal-joint",
       .description = "The fewest additions for a given table, found as a shortest path",
       .source = "sun2021 section 5, open problem 1",
       .parameters = {table_parameter("P/Q/P+Q/P-Q/2P+Q")}},
      [](const AlgorithmSpec& spec, Arena& arena) { return plan_optimal(arena, table_of(spec)); },
      [](const AlgorithmSpec& spec) { return optimal_recoding(table_of(spec)); });
}

}  // namespace ecbench
