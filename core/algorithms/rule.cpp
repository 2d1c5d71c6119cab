// Recodings from a user's file, and the double-base chain, which runs as those of radix 3 do.
#include "core/algorithms/digit_table.hpp"
#include "core/kernel/methods/mixed_radix.hpp"
#include "core/kernel/recode/double_base.hpp"
#include "core/recode/views/mixed_radix.hpp"

namespace ecbench {
namespace {

Method* mixed_radix_method(const MixedPlan& plan, const AlgorithmSpec& spec,
                           const Context& context) {
  const DigitTable table(plan.points, 1, spec, context.shape, false);
  return table.method<MixedRadixMethod>(
      context.arena, [&]<class M>(std::type_identity<M>, const auto& points) {
        return context.make<M>(*plan.recoder, points, spec.flag("fused"));
      });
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

Method* rule_method(const AlgorithmSpec& spec, const Curve& /*curve*/, const Context& context) {
  if (mixed_rule(spec) != nullptr)
    return mixed_radix_method(mixed_rule(spec)->plan(context.arena), spec, context);
  const DigitRule& rule = digit_rule(spec);
  const DigitTable table(rule.points(), rule.scalars(), spec, context.shape, false);
  const ColumnRecoder& recoder = *plan_rule(context.arena, rule.with_points(table.held())).recoder;
  return table.method<ColumnMethodOver>(
      context.arena, [&]<class M>(std::type_identity<M>, const auto& points) {
        return context.make<M>(recoder, points, spec.flag("fused"));
      });
}

void choose_rule(AlgorithmSpec& spec, const Setting& setting) {
  if (!spec.rule) throw Impossible("rule needs its file, as in rule:file=PATH");
  spec.choose("affine", spec.flag("coz"));
  choose_coz(spec, setting);
  if (spec.flag("fused")) require_co_z(setting, "fused=true");
}

std::unique_ptr<Recoding> recoding_of_rule(const AlgorithmSpec& spec, const Setting& /*setting*/) {
  if (mixed_rule(spec) == nullptr) return rule_recoding(digit_rule(spec));
  return mixed_radix_recoding([&](Arena& arena) { return mixed_rule(spec)->plan(arena); });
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
  return {.name = "rule",
          .description = "Your own right-to-left recoding of one or two scalars, from a file",
          .source = "docs/rules.md",
          .made_for = Shape::double_scalar,
          .parameters =
              {{"file", "the rule, in YAML or JSON", Parameter::Type::path, Word{"none"}},
               flag_parameter(
                   "affine", automatic,
                   "make the table affine first, with one inversion; auto: only with coz=true"),
               flag_parameter("fused", false, "add affine entries with the 2P+Q step"),
               flag_parameter("coz", false, "build the affine table by co-Z steps")},
          .choose = choose_rule,
          .recoding = recoding_of_rule,
          .method = rule_method,
          .shape_of = shape_of_rule};
}

}  // namespace ecbench
