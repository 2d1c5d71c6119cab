// Recodings from a user's file, and the double-base chain, which runs as those of radix 3 do.
#include "core/algorithms/column_algorithm.hpp"
#include "core/kernel/methods/mixed_radix.hpp"
#include "core/kernel/recode/double_base.hpp"
#include "core/recode/views/mixed_radix.hpp"

namespace ecbench {
namespace {

Method* mixed_radix_method(const MixedPlan& plan, const AlgorithmSpec& spec,
                           const Context& context) {
  const TableRecipes recipes =
      table_recipes(context.arena, plan_table(plan.points, 1), plan.points.size(), spec);
  return context.make<MixedRadixMethod>(*plan.recoder, recipes, spec.flag("fused"));
}

MixedPlan plan_double_base(Arena& arena, const AlgorithmSpec& spec) {
  return {arena.make<DoubleBaseRecoder>(spec.integer("bound")), {{1, 0}}};
}

/// Null for a rule of radix 2.
const MixedRule* mixed_rule(const AlgorithmSpec& spec) {
  return dynamic_cast<const MixedRule*>(spec.rule.get());
}
const DigitRule& digit_rule(const AlgorithmSpec& spec) {
  return dynamic_cast<const DigitRule&>(*spec.rule);
}

}  // namespace

Algorithm double_base_algorithm() {
  return {.name = "double-base",
          .description = "A chain of doublings and triplings, found by a bounded tree search",
          .source = "Dimitrov, Imbert and Mishra 2005; Doche and Habsieger 2008",
          .parameters = {integer_parameter("bound", 1, DoubleBaseRecoder::max_bound, 4,
                                           "the numbers that each level of the tree keeps"),
                         flag_parameter("fused", false, "add with the 2P+Q step")},
          .choose =
              [](AlgorithmSpec& spec, const Setting& setting) {
                if (spec.flag("fused")) require_co_z(setting, "fused=true");
              },
          .recoding =
              [](const AlgorithmSpec& spec, const Setting& /*setting*/) {
                return mixed_radix_recoding(
                    [&](Arena& arena) { return plan_double_base(arena, spec); });
              },
          .method =
              [](const AlgorithmSpec& spec, const Curve& /*curve*/, const Context& context) {
                return mixed_radix_method(plan_double_base(context.arena, spec), spec, context);
              }};
}

Algorithm rule_algorithm() {
  const Parameter file{"file", "the rule, in YAML or JSON", Parameter::Type::path, Word{"none"}};
  Algorithm algorithm = column_algorithm(
      {.name = "rule",
       .description = "Your own right-to-left recoding of one or two scalars, from a file",
       .source = "docs/rules.md",
       .parameters = {file}},
      [](const AlgorithmSpec& spec, Arena& arena) { return plan_rule(arena, digit_rule(spec)); },
      [](const AlgorithmSpec& spec) -> std::unique_ptr<Recoding> {
        if (mixed_rule(spec) == nullptr) return rule_recoding(digit_rule(spec));
        return mixed_radix_recoding([&](Arena& arena) { return mixed_rule(spec)->plan(arena); });
      });
  algorithm.choose = [shared = algorithm.choose](AlgorithmSpec& spec, const Setting& setting) {
    if (!spec.rule) throw Impossible("rule needs its file, as in rule:file=PATH");
    shared(spec, setting);
  };
  algorithm.method = [in_radix_2 = algorithm.method](const AlgorithmSpec& spec, const Curve& curve,
                                                     const Context& context) {
    if (mixed_rule(spec) == nullptr) return in_radix_2(spec, curve, context);
    return mixed_radix_method(mixed_rule(spec)->plan(context.arena), spec, context);
  };
  algorithm.shape_of = [](const AlgorithmSpec& spec) {
    return spec.rule && spec.rule->scalars() == 2 ? Shape::double_scalar : Shape::variable_base;
  };
  return algorithm;
}

}  // namespace ecbench
