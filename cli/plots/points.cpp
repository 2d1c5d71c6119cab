// The points of a small curve.
#include <fmt/format.h>

#include "cli/base/text.hpp"
#include "cli/config/curve_rows.hpp"
#include "cli/plots/plot.hpp"

namespace ecbench::output {
namespace {

void add_points(Plots& plots, const Rows& points) {
  constexpr std::size_t most_dots = 400;
  const std::string curve = points[0]->get(field::curve);
  const std::string equation = points[0]->get(field::full_equation);
  const bool is_unnamed = curve == "custom" && !equation.empty();
  Plot plot{"points", curve, "Points: " + (is_unnamed ? equation : curve), "x", "y"};
  plot.may_be_logarithmic = false;
  plot.square = true;
  plot.remark = fmt::format("{}, of which the neutral element is not drawn",
                            count_of(points.size(), "point"));
  const Mark mark = points.size() > most_dots ? Mark::specks : Mark::dots;
  plot.series = {
      {"multiples of G", {}, mark}, {"other points", {}, mark}, {"G", {}, Mark::rings, 4}};
  for (const Row* point : rows_with(points, field::x)) {
    const Dot dot{*point->get(field::x), point->get(field::y).value_or(0)};
    const std::string multiple = point->get(field::multiple);
    plot.series[multiple.empty() ? 1 : 0].dots.push_back(dot);
    if (multiple == "1") plot.series[2].dots.push_back(dot);
  }
  std::erase_if(plot.series, [](const Series& series) { return series.dots.empty(); });
  if (!plot.series.empty()) plots.push_back(std::move(plot));
}

}  // namespace

void add_point_plots(Plots& plots, const Rows& rows) {
  for (const Rows& points : group_by(rows_of_kind(rows, RowKind::point), {field::curve})) {
    add_points(plots, points);
  }
  for (const Row* curve : rows_of_kind(rows, RowKind::curve)) {
    const std::optional<double> order = read_number(curve->get(field::order));
    if (!order || *order > most_listed_points) continue;
    add_points(plots, pointers_to(point_rows(curve_of_row(*curve))));
  }
}

}  // namespace ecbench::output
