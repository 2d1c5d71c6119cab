// What curve is this, and what did a multiplication do on it?
#include <fmt/format.h>

#include <algorithm>

#include "cli/base/text.hpp"
#include "cli/pages/story.hpp"

namespace ecbench::output {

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
  }
  return Story{"The curve " + values_of(curves, field::name),
               findings[0],
               Mood::plain,
               {findings.begin() + 1, findings.end()}};
}

std::optional<Story> points_story(const Material& material) {
  const Rows points = rows_of_kind(material.all, RowKind::point);
  if (points.empty()) return std::nullopt;
  return Story{"The points of " + values_of(points, field::curve),
               fmt::format("These are {}, of which {} are multiples of the generator G.",
                           count_of(points.size(), "point"),
                           std::ranges::count_if(points, [](const Row* point) {
                             return !point->get(field::multiple).empty();
                           }))};
}

std::optional<Story> trace_story(const Material& material) {
  const Rows steps = rows_of_kind(material.all, RowKind::step);
  if (steps.empty()) return std::nullopt;
  const auto for_tables = std::ranges::count_if(
      steps, [](const Row* step) { return step->get(field::phase) == "precompute"; });
  return Story{"A trace on " + values_of(steps, field::curve),
               fmt::format("{} takes {}, {} of them for a table.", steps[0]->get(field::algorithm),
                           count_of(steps.size(), "point operation"), for_tables)};
}

}  // namespace ecbench::output
