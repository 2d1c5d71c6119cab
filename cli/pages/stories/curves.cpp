// What curve is this, and what did a multiplication do on it?
#include <fmt/format.h>

#include <algorithm>

#include "cli/base/text.hpp"
#include "cli/pages/story.hpp"

namespace ecbench::output {

namespace {

/// A small curve goes by its equation.
std::string curves_of(const Rows& rows) {
  return values_of(rows, rows[0]->has(field::full_equation) ? FieldName(field::full_equation)
                                                            : FieldName(field::curve));
}

}  // namespace

std::optional<Story> curve_story(const Material& material) {
  const Rows curves = rows_of_kind(material.all, RowKind::curve);
  if (curves.empty()) return std::nullopt;
  std::vector<std::string> findings;
  for (const Row* curve : curves) {
    findings.push_back(
        fmt::format("{} is a curve in {} form over a {} field of {} bits. Its generator G has "
                    "order {}, and the "
                    "cofactor is {}.",
                    curve->get(field::name), curve->get(field::form), curve->get(field::field),
                    curve->text(field::bits), curve->get(field::n), curve->get(field::h)));
    if (curve->has(field::full_equation)) {
      findings.back() += " Its equation is " + curve->get(field::full_equation) + '.';
    }
  }
  return Story{"The curve " + values_of(curves, field::name),
               findings[0],
               Mood::plain,
               {findings.begin() + 1, findings.end()}};
}

std::optional<Story> points_story(const Material& material) {
  const Rows points = rows_of_kind(material.all, RowKind::point);
  if (points.empty()) return std::nullopt;
  return Story{"The points of " + curves_of(points),
               fmt::format("These are {}, of which {} are multiples of the generator G.",
                           count_of(points.size(), "point"),
                           std::ranges::count_if(points, [](const Row* point) {
                             return !point->get(field::multiple).empty();
                           }))};
}

std::optional<Story> sums_story(const Material& material) {
  const Rows sums = rows_of_kind(material.all, RowKind::sum);
  if (sums.empty()) return std::nullopt;
  return Story{
      "The addition table of " + curves_of(sums),
      fmt::format("Each cell is the sum of the points of its line and its column. There are {}.",
                  count_of(group_by(sums, {field::curve, field::left}).size(), "point"))};
}

std::optional<Story> trace_story(const Material& material) {
  const Rows steps = rows_of_kind(material.all, RowKind::step);
  if (steps.empty()) return std::nullopt;
  const auto for_tables = std::ranges::count_if(
      steps, [](const Row* step) { return step->get(field::phase) == "precompute"; });
  return Story{"A trace on " + curves_of(steps),
               fmt::format("{} takes {}, {} of them for a table.", steps[0]->get(field::algorithm),
                           count_of(steps.size(), "point operation"), for_tables)};
}

}  // namespace ecbench::output
