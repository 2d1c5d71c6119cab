#include "cli/pages/all_rows.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cli/base/text.hpp"
#include "cli/results/json.hpp"
#include "cli/rows/contest.hpp"

namespace ecbench::output {
namespace {

using Names = std::vector<std::string>;

bool names_cells(const std::string& name) {
  const FieldInfo* info = find_field(name);
  return info != nullptr && info->role == FieldRole::axis && name != field::id &&
         name != field::kind && name != field::label;
}

/// The columns that are shown at first: what tells the rows apart, and then the main figures.
Names first_columns(const Rows& rows, const Names& all, const View& view) {
  constexpr std::size_t most = 11, most_names = 6;
  Names shown;
  const auto show = [&](FieldName name, std::size_t limit) {
    if (shown.size() < limit && std::ranges::count(all, name) > std::ranges::count(shown, name))
      shown.emplace_back(name);
  };
  for (const std::string& name : view.columns) show(name, all.size());
  if (!shown.empty() && view.pivot.empty()) return shown;
  shown.clear();
  for (const FieldName name : FieldNames{field::algorithm, field::cell, field::name, field::id})
    show(name, 1);
  Rows own = rows;
  std::erase_if(own, [](const Row* row) { return is_baseline(*row) || !has_figures(*row); });
  for (const FieldName name :
       FieldNames{field::file, field::curve, field::workload, field::paper, field::table}) {
    if (varies(rows, name)) show(name, most_names);
  }
  for (const std::string& name : all) {
    const bool is_of_figure = name == field::x || name == field::series || name == field::claim;
    Rows set = own;
    std::erase_if(set, [&](const Row* row) { return row->value(name).is_null(); });
    if (names_cells(name) && !is_of_figure && varies(set, name)) show(name, most_names);
  }
  if (rows.size() > 1 && std::ranges::any_of(rows, [](auto* row) { return !has_figures(*row); }))
    show(field::status, most);
  const std::size_t labels = shown.size();
  for (const FieldName name :
       FieldNames{field::cycles, field::ratio, field::metric, field::base, field::head,
                  field::published, field::measured, field::verdict, field::instructions,
                  field::cost, field::field_mul, field::field_sqr, field::peak_bytes,
                  field::field_inv, field::density, field::mean_value, field::sample_mean}) {
    show(name, most);
  }
  if (!std::ranges::all_of(rows, [](auto* row) { return times_recoding(*row); }))
    show(field::recoding_timed, most);
  const bool is_known_kind = shown.size() > labels + 1;
  for (const std::string& name : all) {
    if (!is_known_kind && name != field::id && name != field::kind && !names_cells(name))
      show(name, most);
  }
  return shown;
}

}  // namespace

std::string all_rows_html(const Rows& rows, const View& view, Legend& fields) {
  Names names = field_names(rows, false);
  std::erase_if(names, [&](const std::string& name) {
    return std::ranges::all_of(rows, [&](auto* row) { return row->value(name).is_null(); });
  });
  const Names shown = first_columns(rows, names, view);
  std::erase_if(names,
                [&](const std::string& name) { return std::ranges::count(shown, name) > 0; });
  names.insert(names.begin(), shown.begin(), shown.end());
  List columns;
  for (const std::string& name : names) {
    const FieldInfo* info = find_field(name);
    const std::string meaning = meaning_of(name, rows);
    fields.add(name, meaning);
    Record column;
    column.set("name", name).set("meaning", meaning).set("shown", columns.size() < shown.size());
    column.set("figure", info != nullptr && info->is_figure()).set("axis", names_cells(name));
    columns.emplace_back(Row(std::move(column)));
  }
  std::string json = "{\"columns\": " + to_json(std::move(columns)) + ", \"rows\": [";
  for (const Row* row : rows) {
    List values;
    for (const std::string& name : names) {
      const bool is_name = name == field::algorithm && !row->value(name).is_null();
      values.push_back(is_name ? Value(contestant(*row)) : row->value(name));
    }
    json += (row == rows[0] ? "\n" : ",\n") + to_json(std::move(values));
  }
  // No `<` is left to end the script element.
  return fmt::format(R"(<div class="controls">
<input id="filter" type="search" autocomplete="off" aria-label="Filter" placeholder="Filter by words, such as P-256 wnaf">
<details id="chooser"><summary>Columns</summary><div id="columns"></div></details>
</div>
<p id="count" class="aside" aria-live="polite"><noscript>This table needs JavaScript.</noscript></p>
<p id="shared" class="aside"></p>
<div class="scroll tall" tabindex="0"><table id="rows"><thead></thead><tbody></tbody></table></div>
<button id="more" hidden>Show more</button>
<script id="data" type="application/json">{}</script>
)",
                     replace_all(json + "]}", "<", "\\u003c"));
}

}  // namespace ecbench::output
