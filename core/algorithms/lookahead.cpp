#include "core/recode/plan/lookahead.hpp"
#include "core/algorithms/column_algorithm.hpp"
#include "core/recode/plan/co_z_plan.hpp"
#include "core/recode/plan/optimal.hpp"

namespace ecbench {
namespace {

static_assert(max_optimal_points <= CoZProgram::max_entries &&
              max_optimal_points < RemainderBox::stacked);

void choose_lookahead(AlgorithmSpec& spec, const Setting& setting) {
  spec.choose("fused", setting.group == nullptr || setting.group->co_z() != nullptr);
  if (spec.flag("fused")) require_co_z(setting, "fused=true");
  choose_coz(spec, setting);
}

Method* lookahead_method(const AlgorithmSpec& spec, const Curve& /*curve*/,
                         const Context& context) {
  const std::vector<Column>& table = table_of(spec);
  const LookaheadRule& rule = lookahead_rule(table, spec.integer("bits"));
  Arena& arena = context.arena;
  if (spec.flag("coz")) {
    const CoZPlan plan = plan_co_z(table, context.shape.fixed == 1);
    const ColumnRecoder& recoder = *rule.plan(arena, plan.held()).recoder;
    return context.make<ColumnMethodOver<CoZTable>>(recoder, plan.program(arena),
                                                    spec.flag("fused"));
  }
  const TableRecipes recipes = table_recipes(arena, plan_table(table, 2), table.size(), spec);
  return context.make<ColumnMethod>(*rule.plan(arena, table).recoder, recipes, spec.flag("fused"));
}

}  // namespace

Algorithm lookahead_algorithm() {
  Parameter table = table_parameter("P/Q/P+Q/P-Q/3P/3Q/P+3Q/P-3Q/3P+Q/3P-Q/3P+3Q/3P-3Q");
  table.words = {table.parser("P/Q/P+Q/P-Q/2P+Q")};
  return {
      .name = "lookahead",
      .description = "The fewest additions for a given table among rules that see a few bits",
      .source = "docs/joint.md",
      .made_for = Shape::double_scalar,
      .parameters = {table,
                     integer_parameter("bits", LookaheadRecoder::least_bits,
                                       LookaheadRecoder::most_bits, 5,
                                       "the low bits of each scalar that the rule sees"),
                     flag_parameter("affine", true, "make the table affine, with one inversion"),
                     flag_parameter("fused", automatic, "add affine entries with the 2P+Q step"),
                     coz_parameter()},
      .choose = choose_lookahead,
      .recoding =
          [](const AlgorithmSpec& spec, const Setting& /*setting*/) {
            return lookahead_recoding(table_of(spec), spec.integer("bits"));
          },
      .method = lookahead_method};
}

}  // namespace ecbench
