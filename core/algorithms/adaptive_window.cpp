// sun2021's windows for few points held, with a table that is fixed or chosen for the scalars.
#include "core/algorithms/column_algorithm.hpp"
#include "core/kernel/methods/online_window.hpp"

namespace ecbench {
namespace {

Parameter points_held_parameter() {
  return integer_parameter("registers", single_column_points + 1, max_adaptive_points, 5,
                           "the points held");
}

int points_held(const AlgorithmSpec& spec) { return spec.integer("registers"); }
AdaptiveForm form_of(const AlgorithmSpec& spec) { return spec.meaning<AdaptiveForm>("recoding"); }

Method* online_method(const AlgorithmSpec& spec, const Curve& /*curve*/, const Context& context) {
  if (context.all_fixed())
    throw Impossible("online-window builds its table for each pair of scalars");
  const ColumnPlan online = plan_online(context.arena, points_held(spec));
  // Each window is built from the single columns, since no other is sure to be there.
  TablePlan plan = plan_table(adaptive_points(single_column_points), 2);
  for (int i = single_column_points; i < max_adaptive_points; ++i) {
    std::vector<Column> points = adaptive_points(single_column_points);
    points.push_back(online.points[i]);
    plan.recipes.push_back({i + 1, plan_table(points, 2).recipes.back().steps});
  }
  plan.points = online.points;
  TableRecipes recipes = table_recipes(context.arena, plan, plan.points.size(), spec);
  recipes.most_built = points_held(spec) - 2;  // all but P and Q
  return context.make<OnlineWindow>(*online.recoder, recipes, spec.flag("fused"));
}

}  // namespace

Algorithm adaptive_window_algorithm() {
  return column_algorithm(
      {.name = "adaptive-window",
       .description = "Shamir's trick with those two-column windows that fit the registers",
       .source = "sun2021 Figs. 2, 3",
       .parameters = {choice_parameter("recoding",
                                       {{"naf", AdaptiveForm::naf},
                                        {"improved-naf", AdaptiveForm::improved_naf},
                                        {"jsf", AdaptiveForm::jsf}},
                                       "improved-naf",
                                       "the digits that the windows are taken from"),
                      points_held_parameter()}},
      [](const AlgorithmSpec& spec, Arena& arena) {
        return plan_adaptive(arena, form_of(spec), points_held(spec));
      },
      [](const AlgorithmSpec& spec) {
        return adaptive_recoding(form_of(spec), points_held(spec));
      });
}

Algorithm online_window_algorithm() {
  Algorithm algorithm = column_algorithm(
      {.name = "online-window",
       .description = "Adaptive windows on the JSF, with the table chosen for the scalars at hand",
       .source = "sun2021 section 5, open problem 2",
       .parameters = {points_held_parameter()}},
      nullptr, [](const AlgorithmSpec& spec) { return online_recoding(points_held(spec)); });
  algorithm.method = online_method;
  return algorithm;
}

}  // namespace ecbench
