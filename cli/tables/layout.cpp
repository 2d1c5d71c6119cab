#include "cli/tables/layout.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cli/base/text.hpp"

namespace ecbench::output {
namespace {

/// Failed cells one by one, and unsupported ones by their reason.
std::vector<std::string> sum_up_absent(const Rows& rows) {
  constexpr std::size_t most_reasons = 12;
  std::vector<std::string> notes;
  Rows unsupported;
  for (const Row* row : rows) {
    if (!fails_check(*row)) {
      unsupported.push_back(row);
    } else {
      notes.push_back(fmt::format("FAILED {}: {}", row_name(*row), text_in(*row, "reason")));
    }
  }
  std::size_t left = unsupported.size(), reasons = 0;
  for (const Rows& group : group_by(unsupported, {"reason"})) {
    if (reasons++ == most_reasons) break;
    left -= group.size();
    notes.push_back(fmt::format("{} unsupported{} {}: {}", count_of(group.size(), "cell"),
                                group.size() > 1 ? ", such as" : ",", row_name(*group[0]),
                                text_in(*group[0], "reason")));
  }
  if (left > 0) {
    notes.push_back(count_of(left, "more cell") + " unsupported; --format csv gives each reason.");
  }
  return notes;
}

Grid shaped_grid(const Rows& rows, const View& view) {
  const Shaped shaped = shape(rows, view);
  GridBuilder builder({}, pointers_to(shaped.rows));
  for (const std::string& name : shaped.columns) builder.always(name);
  return builder.finish();
}

Grid plain_grid(const Rows& rows, const std::vector<std::string>& fields) {
  GridBuilder builder({}, rows);
  for (const std::string& name : fields) builder.field(name);
  return builder.finish();
}

Grids lay_out_kind(const Rows& rows, const View& view) {
  const std::string kind = row_kind(*rows[0]);
  if (kind == "benchmark") return lay_out_benchmarks(rows, view);
  if (kind == "regularity") return lay_out_regularity(rows);
  if (kind == "network") return lay_out_networks(rows);
  if (kind == "analysis") return lay_out_analyses(rows, view);
  if (kind == "reproduction") return lay_out_reproductions(rows);
  if (kind == "comparison") return lay_out_comparisons(rows, view);
  return {generic_grid(rows)};
}

bool shows_status(const View& view) {
  const auto& columns = view.is_shaped() ? view.columns : view.default_columns;
  return std::any_of(columns.begin(), columns.end(),
                     [](const std::string& name) { return name == "status" || name == "reason"; });
}

}  // namespace

Grid generic_grid(const Rows& rows) {
  std::vector<std::string> fields, shared;
  if (rows[0]->has("kind")) shared.push_back(row_kind(*rows[0]));
  for (const std::string& name : field_names(rows, true)) {
    if (name == "id" || name == "kind" || name == "status") continue;
    if (rows[0]->has("id") && field_type(name) == FieldType::name && !varies(rows, name)) {
      if (std::string text = text_in(*rows[0], name); !text.empty()) shared.push_back(text);
    } else {
      fields.push_back(name);
    }
  }
  Grid grid = plain_grid(rows, fields);
  grid.title = one_line(join(shared, ", "));
  return grid;
}

Grids lay_out(const Document& document, const View& view) {
  Rows shown, absent;
  for (const Row& row : document.results) {
    (has_figures(row) || shows_status(view) ? shown : absent).push_back(&row);
  }
  Grids grids;
  if (view.is_shaped()) {
    if (!shown.empty() || !view.continued) grids.push_back(shaped_grid(shown, view));
  } else if (!view.default_columns.empty()) {
    grids.push_back(plain_grid(shown, view.default_columns));
  } else {
    for (const Rows& rows : group_by(shown, {"kind"})) {
      for (Grid& grid : lay_out_kind(rows, view)) grids.push_back(std::move(grid));
    }
  }
  Grid closing{.notes = sum_up_absent(absent)};
  if (document.results.empty() && !view.continued) closing.notes.emplace_back("No rows.");
  if (!document.complete) closing.notes.emplace_back("Incomplete: the run stopped before its end.");
  closing.notes.insert(closing.notes.end(), view.notes.begin(), view.notes.end());
  grids.push_back(std::move(closing));
  std::erase_if(grids, [](const Grid& grid) { return grid.columns.empty() && grid.notes.empty(); });
  return grids;
}

}  // namespace ecbench::output
