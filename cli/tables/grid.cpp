#include "cli/tables/grid.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "cli/base/text.hpp"

namespace ecbench::output {
namespace {

/// Enough for the largest number, and for two digits of the smallest.
int shared_decimals(const List& values) {
  double largest = 0;
  int for_smallest = -1;
  for (const Value& value : values) {
    const double number = value.number().value_or(0);
    largest = std::max(largest, std::abs(number));
    if (number != std::floor(number))
      for_smallest = std::max({for_smallest, 0, decimals_for(number) - 2});
  }
  if (for_smallest < 0) return 0;
  return std::max(for_smallest, decimals_for(std::nextafter(largest, HUGE_VAL)));
}

std::string heading_or_own(std::string_view heading, FieldName name) {
  const FieldInfo* info = find_field(name);
  return std::string(heading.empty() && info != nullptr ? info->heading : heading);
}

}  // namespace

std::size_t Column::width() const {
  std::size_t widest = width_of(heading);
  for (const std::string& cell : cells) widest = std::max(widest, width_of(cell));
  return widest;
}

std::vector<std::string> Grid::headings() const {
  std::vector<std::string> texts;
  for (const Column& column : columns) texts.push_back(column.heading);
  return texts;
}

std::vector<std::string> Grid::line(std::size_t index) const {
  std::vector<std::string> texts;
  for (const Column& column : columns) texts.push_back(column.cells[index]);
  return texts;
}

std::vector<std::size_t> Grid::fit(std::size_t page, std::size_t gap, bool strict) {
  constexpr std::size_t narrowest = 12;
  constexpr std::size_t roomy = 34;  // text wider than this wraps before any column goes
  std::vector<std::size_t> widths;
  for (const Column& column : columns)
    widths.push_back(std::clamp<std::size_t>(column.width(), 1, page));
  const auto too_wide = [&] {
    return std::accumulate(widths.begin(), widths.end(), gap * widths.size()) > page + gap;
  };
  const auto narrow_text = [&](std::size_t least) {
    for (std::size_t limit = page; limit >= least && too_wide(); --limit) {
      for (std::size_t i = 0; i < widths.size() && too_wide(); ++i) {
        if (!columns[i].numeric) widths[i] = std::min(widths[i], limit);
      }
    }
  };
  narrow_text(roomy);
  const auto sparest = std::max_element(columns.begin(), columns.end(),
                                        [](auto& a, auto& b) { return a.spare < b.spare; });
  const auto fit_without = [&](auto column) {
    left_out.push_back(column->heading);
    columns.erase(column);
    return fit(page, gap, strict);
  };
  if (too_wide() && sparest->spare > 0) return fit_without(sparest);
  const std::vector<std::size_t> unbroken = widths;
  narrow_text(narrowest);
  if (too_wide() && strict && columns.size() > 2) return fit_without(columns.end() - 1);
  return too_wide() ? unbroken : widths;
}

GridBuilder::GridBuilder(std::string title, Rows rows) : rows_(std::move(rows)) {
  grid_.title = one_line(title);
}

Column GridBuilder::column_of(FieldName name) const {
  List values;
  for (const Row* row : rows_) values.push_back(value_of(*row, name));
  Column column{one_line(name)};
  column.numeric = std::all_of(values.begin(), values.end(), [](const Value& value) {
    return value.is_null() || value.number();
  });
  const int decimals = shared_decimals(values);
  const bool aligned = column.numeric && decimals <= most_decimals;
  for (const Value& value : values) {
    column.cells.push_back(aligned && value.number() ? fixed(*value.number(), decimals)
                                                     : spelled(value));
  }
  return column;
}

GridBuilder& GridBuilder::add(Column column) {
  const auto is_empty = [](const std::string& cell) { return cell.empty(); };
  if (!std::all_of(column.cells.begin(), column.cells.end(), is_empty)) {
    grid_.columns.push_back(std::move(column));
  }
  return *this;
}

GridBuilder& GridBuilder::field(FieldName name, int spare, std::string_view heading) {
  Column column = column_of(name);
  column.heading = one_line(heading_or_own(heading, name));
  column.spare = spare;
  return add(std::move(column));
}

GridBuilder& GridBuilder::always(const std::string& name) {
  grid_.columns.push_back(column_of(name));
  return *this;
}

GridBuilder& GridBuilder::text(std::string heading, const Cell& cell, int spare) {
  Column column{std::move(heading), false, spare};
  for (const Row* row : rows_) column.cells.push_back(one_line(cell(*row)));
  return add(std::move(column));
}

GridBuilder& GridBuilder::number(std::string heading, const Cell& cell, int spare) {
  const std::size_t place = grid_.columns.size();
  text(std::move(heading), cell, spare);
  if (place < grid_.columns.size()) grid_.columns[place].numeric = true;
  return *this;
}

GridBuilder& GridBuilder::quantity(FieldName name, std::string (*spell)(double), int spare,
                                   std::string_view heading) {
  const auto cell = [&](const Row& row) {
    const std::optional<double> amount = real_of(row.value(name));
    return amount ? spell(*amount) : std::string();
  };
  return number(heading_or_own(heading, name), cell, spare);
}

Grid GridBuilder::finish() {
  for (const Row* row : rows_) grid_.moods.push_back(fails_check(*row) ? Mood::bad : Mood::plain);
  return std::move(grid_);
}

}  // namespace ecbench::output
