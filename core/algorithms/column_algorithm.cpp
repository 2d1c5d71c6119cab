#include "core/algorithms/column_algorithm.hpp"

#include "core/recode/parse/table_text.hpp"
#include "core/recode/plan/optimal.hpp"

namespace ecbench {

TableRecipes table_recipes(Arena& arena, const TablePlan& plan, std::size_t entries,
                           const AlgorithmSpec& spec) {
  std::vector<std::int16_t> words;
  std::size_t words_for_p = 0;
  for (const Recipe& recipe : plan.recipes) {
    words.push_back(static_cast<std::int16_t>(recipe.code));
    words.push_back(static_cast<std::int16_t>(recipe.steps.size()));
    words.insert(words.end(), recipe.steps.begin(), recipe.steps.end());
    if (plan.points[recipe.code - 1].y == 0) words_for_p = words.size();
  }
  return {.words = arena.copy(words),
          .words_for_p = words_for_p,
          .inputs = {code_of({1, 0}, plan.points), code_of({0, 1}, plan.points)},
          .points = static_cast<int>(plan.points.size()),
          .entries = static_cast<int>(entries),
          .affine = spec.flag("affine"),
          .co_z = spec.flag("coz")};
}

Parameter table_parameter(std::string_view fallback) {
  const auto parser = [](std::string_view text) {
    const std::vector<Column> points = parse_optimal_table(text);
    return Word{table_text(points), points};
  };
  return {.name = "table",
          .description = "the points held",
          .type = Parameter::Type::formula,
          .fallback = parser(fallback),
          .grammar = "up to " + std::to_string(max_optimal_points) +
                     " points such as 2P-3Q, parted by /, with coefficients up to " +
                     std::to_string(max_optimal_coefficient),
          .parser = parser};
}

const std::vector<Column>& table_of(const AlgorithmSpec& spec) {
  return spec.meaning<std::vector<Column>>("table");
}

Algorithm column_algorithm(
    Algorithm described, const std::function<ColumnPlan(const AlgorithmSpec&, Arena&)>& plan,
    const std::function<std::unique_ptr<Recoding>(const AlgorithmSpec&)>& recoding) {
  described.made_for = Shape::double_scalar;
  described.parameters.push_back(
      flag_parameter("affine", false, "make the table affine first, with one inversion"));
  described.parameters.push_back(
      flag_parameter("fused", false, "add affine entries with the 2P+Q step"));
  described.choose = [](AlgorithmSpec& spec, const Setting& setting) {
    if (spec.flag("fused")) require_co_z(setting, "fused=true");
  };
  described.recoding = [recoding](const AlgorithmSpec& spec, const Setting&) {
    return recoding(spec);
  };
  described.method = [plan](const AlgorithmSpec& spec, const Curve&, const Context& context) {
    const auto [recoder, points, scalars] = plan(spec, context.arena);
    const TableRecipes recipes =
        table_recipes(context.arena, plan_table(points, scalars), points.size(), spec);
    return context.make<ColumnMethod>(*recoder, recipes, spec.flag("fused"));
  };
  return described;
}

}  // namespace ecbench
