// A curve's constants down the page, its points, and the steps of a trace.
#include <fmt/format.h>

#include "cli/base/text.hpp"
#include "cli/tables/layout.hpp"

namespace ecbench::output {
namespace {

std::string text_of(const Value& value) {
  if (value.list() == nullptr) return value.text();
  std::vector<std::string> parts;
  for (const Value& part : *value.list()) parts.push_back(part.text());
  return join(parts, ", ");
}

/// An integer that is text, and so has no separators.
GridBuilder::Cell exactly(FieldName name) {
  return [name](const Row& row) { return row.text(name); };
}

}  // namespace

Grids lay_out_curves(const Rows& rows, const View& /*view*/) {
  Grids grids;
  for (const Row* row : rows) {
    GridColumn keys{"key"}, values{"value"};
    for (const auto& [name, value] : row->fields()) {
      if (name == field::kind || text_of(value).empty()) continue;
      keys.cells.push_back(name);
      values.cells.push_back(one_line(text_of(value)));
    }
    grids.push_back({.columns = {keys, values}});
  }
  return grids;
}

Grids lay_out_points(const Rows& rows, const View& /*view*/) {
  Grids grids;
  for (const Rows& points : group_by(rows, {field::curve})) {
    GridBuilder builder(one_line("The points of " + points[0]->get(field::curve)), points);
    builder.field(field::point);
    for (const FieldName name : FieldNames{field::x, field::y, field::order, field::multiple}) {
      builder.number(name.str(), exactly(name));
    }
    grids.push_back(builder.finish());
    grids.back().notes = {"multiple: the m for which the point is mG"};
  }
  return grids;
}

Grids lay_out_steps(const Rows& rows, const View& /*view*/) {
  Grids grids;
  for (auto first = rows.begin(), end = first; first != rows.end(); first = end) {
    end = std::find_if(first + 1, rows.end(), [](auto* row) { return row->get(field::step) == 1; });
    const Row& top = **first;
    GridBuilder builder(
        one_line(fmt::format("{} on {}, in {} coordinates", top.get(field::algorithm),
                             top.get(field::curve), top.get(field::coordinates))),
        {first, end});
    builder.number("step", exactly(field::step)).field(field::phase, 1);
    builder.number("position", exactly(field::position), 2).number("digit", exactly(field::digit));
    builder.field(field::operation)
        .field(field::addend, 3)
        .field(field::result)
        .field(field::point);
    grids.push_back(builder.finish());
  }
  return grids;
}

}  // namespace ecbench::output
