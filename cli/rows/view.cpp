#include "cli/rows/view.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <numeric>

namespace ecbench {
namespace {

bool names_a_cell(const std::string& field, const Rows& rows) {
  if (const FieldInfo* info = find_field(field)) return info->role == FieldRole::axis;
  return !rows.empty() && !rows.front()->has(field);  // a parameter of the algorithm
}

std::vector<std::string> default_labels(const Rows& rows, const std::string& pivot) {
  const bool by_parameter = !rows.empty() && !rows.front()->has(pivot);
  std::vector<std::string> labels;
  for (const std::string& field : field_names(rows, false)) {
    if (field == field::id || field == field::kind || !names_a_cell(field, rows)) continue;
    if (field == field::algorithm) {
      labels.emplace_back(by_parameter ? field::family.str() : field);
    } else if (varies(rows, field)) {
      labels.push_back(field);
    }
  }
  return labels;
}

FieldName default_figure(const Rows& rows) {
  for (const FieldName field :
       FieldNames{field::cycles, field::measured, field::head, field::probability,
                  field::mean_value, field::sample_mean, field::field_mul}) {
    const auto holds = [&](const Row* row) { return !row->value(field).is_null(); };
    if (std::any_of(rows.begin(), rows.end(), holds)) return field;
  }
  return field::cycles;
}

Row select(const Row& row, const std::vector<std::string>& fields) {
  Row selected;
  for (const std::string& field : fields) selected.put(field, value_of(row, field));
  return selected;
}

/// As `group_by`, for names that users choose, which may be parameters.
std::vector<Rows> group_by_chosen(const Rows& rows, const std::vector<std::string>& names) {
  return group_by_key(rows, [&](const Row& row) {
    std::string key;
    for (const std::string& name : names) key += value_of(row, name).text() + '\0';
    return key;
  });
}

Shaped pivot(const Rows& rows, const View& view) {
  std::vector<std::string> labels, figures;
  for (const std::string& field : view.columns) {
    if (field != view.pivot) (names_a_cell(field, rows) ? labels : figures).push_back(field);
  }
  if (labels.empty()) labels = default_labels(rows, view.pivot);
  std::erase(labels, view.pivot);
  if (figures.empty()) figures = {default_figure(rows).str()};

  const auto heading = [&](const Row& row, const std::string& figure) {
    const Value value = value_of(row, view.pivot);
    std::string text = value.is_null() ? "none" : value.text();
    if (value.number()) text = view.pivot + '=' + text;
    return figures.size() == 1 ? text : text + ' ' + figure;
  };
  Shaped shaped{labels, {}};
  for (const Rows& group : group_by_chosen(rows, {view.pivot})) {
    for (const std::string& figure : figures) shaped.columns.push_back(heading(*group[0], figure));
  }
  for (const Rows& group : group_by_chosen(rows, labels)) {
    const std::size_t first_line = shaped.rows.size();
    std::map<std::string, std::size_t> taken;
    for (const Row* row : group) {
      const std::size_t line = first_line + taken[heading(*row, figures[0])]++;
      if (line == shaped.rows.size()) shaped.rows.push_back(select(*row, labels));
      for (const std::string& figure : figures) {
        shaped.rows[line].put(heading(*row, figure), value_of(*row, figure));
      }
    }
  }
  return shaped;
}

}  // namespace

SortKey parse_sort_key(std::string text) {
  const bool descending = text.starts_with('-');
  return {descending ? text.substr(1) : std::move(text), descending};
}

void sort_rows(std::vector<Row>& rows, const std::vector<SortKey>& keys) {
  if (keys.empty()) return;
  std::vector<List> values(rows.size());
  for (std::size_t i = 0; i < rows.size(); ++i) {
    for (const SortKey& key : keys) values[i].push_back(value_of(rows[i], key.field));
  }
  std::vector<std::size_t> order(rows.size());
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(), [&](std::size_t i, std::size_t j) {
    for (std::size_t k = 0; k < keys.size(); ++k) {
      const Value &a = values[i][k], &b = values[j][k];
      const bool reversed = keys[k].descending && !a.is_null() && !b.is_null();
      if (const int sign = compare_values(a, b)) return (sign < 0) != reversed;
    }
    return false;
  });
  std::vector<Row> sorted;
  for (const std::size_t i : order) sorted.push_back(std::move(rows[i]));
  rows = std::move(sorted);
}

std::string pivot_refusal(const Rows& rows, const View& view) {
  constexpr std::size_t most_values = 1000;
  if (view.pivot.empty()) return {};
  const std::size_t values = group_by_chosen(rows, {view.pivot}).size();
  if (values <= most_values) return {};
  return fmt::format("--pivot: '{}' has {} values, over the limit of {} columns", view.pivot,
                     values, most_values);
}

Shaped shape(const Rows& rows, const View& view) {
  if (!view.pivot.empty()) return pivot(rows, view);
  Shaped shaped{view.columns, {}};
  for (const Row* row : rows) shaped.rows.push_back(select(*row, view.columns));
  return shaped;
}

}  // namespace ecbench
