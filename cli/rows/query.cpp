#include "cli/rows/query.hpp"

#include <gmpxx.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <iterator>
#include <map>
#include <unordered_map>

#include "cli/base/text.hpp"

namespace ecbench {
namespace {

struct KnownField {
  std::string_view name;
  FieldType type;
};

constexpr KnownField catalogue[] = {
#define ECBENCH_FIELD(name, type) {#name, FieldType::type},
#include "cli/rows/fields.inc"
#undef ECBENCH_FIELD
};

Value parameter_of(const std::string& algorithm, std::string_view name) {
  const std::size_t colon = algorithm.find(':');
  if (name == "family") return algorithm.empty() ? Value() : algorithm.substr(0, colon);
  if (colon == std::string::npos) return {};
  for (const std::string& setting : split(algorithm.substr(colon + 1), ',')) {
    if (!setting.starts_with(std::string(name) + '=')) continue;
    const std::string text = setting.substr(name.size() + 1);
    const std::optional<double> number = read_number(text);
    return number ? number_value(*number) : Value(text);
  }
  return {};
}

template <class Test>
Rows rows_where(const Rows& rows, Test test) {
  Rows kept;
  std::copy_if(rows.begin(), rows.end(), std::back_inserter(kept), test);
  return kept;
}

}  // namespace

std::optional<FieldType> field_type(std::string_view name) {
  for (const KnownField& field : catalogue) {
    if (field.name == name) return field.type;
  }
  const bool is_cost = name.starts_with("cost_") || name.find("_cost_") != name.npos;
  return is_cost ? std::optional(FieldType::figure) : std::nullopt;
}

std::vector<std::string> known_fields() {
  std::vector<std::string> names;
  for (const KnownField& field : catalogue) names.emplace_back(field.name);
  return names;
}

Rows pointers_to(const std::vector<Row>& rows) {
  Rows pointers;
  for (const Row& row : rows) pointers.push_back(&row);
  return pointers;
}

Rows rows_in(const Value& value) {
  Rows rows;
  if (const List* list = value.list()) {
    for (const Value& item : *list) rows.push_back(item.row());
  }
  std::erase(rows, nullptr);
  return rows;
}

Value number_value(double number) {
  constexpr double exact_below = 0x1p53;
  const bool whole = std::abs(number) < exact_below && number == std::floor(number);
  return whole ? Value(static_cast<std::int64_t>(number)) : Value(number);
}

Value value_of(const Row& row, std::string_view name) {
  const Value& value = row.get(name);
  if (!value.is_null() || row.has(name)) return value;
  return parameter_of(text_in(row, "algorithm"), name);
}

std::optional<double> real_of(const Value& value) {
  const auto* text = std::get_if<std::string>(&value.data());
  if (text == nullptr) return value.number();
  if (text->find('/') == std::string::npos) return read_number(*text);
  mpq_class fraction;
  if (fraction.set_str(*text, 10) != 0 || fraction.get_den() <= 0) return std::nullopt;
  return fraction.get_d();
}

std::vector<std::string> field_names(const Rows& rows, bool nested) {
  std::vector<std::string> names;
  std::unordered_map<std::string_view, bool> is_nested;
  for (const Row* row : rows) {
    for (const Field& field : row->fields()) {
      const auto [entry, added] = is_nested.try_emplace(field.name);
      if (added) names.push_back(field.name);
      entry->second |= field.value.list() != nullptr || field.value.row() != nullptr;
    }
  }
  if (!nested) std::erase_if(names, [&](const std::string& name) { return is_nested[name]; });
  return names;
}

std::string row_name(const Row& row) {
  if (std::string id = text_in(row, "id"); !id.empty()) return id;
  std::vector<std::string> parts;
  for (const char* field : {"paper", "table", "cell", "name", "experiment", "algorithm", "bits"}) {
    if (std::string part = text_in(row, field); !part.empty()) parts.push_back(std::move(part));
  }
  return join(parts, "/");
}

std::string row_kind(const Row& row) {
  if (std::string kind = text_in(row, "kind"); !kind.empty()) return kind;
  if (row.has("published")) return "reproduction";
  if (row.has("variance_rate")) return "analysis";
  return row.has("cycles") ? "benchmark" : "";
}

bool has_figures(const Row& row) {
  const std::string status = text_in(row, "status");
  return status != "unsupported" && status != "failed";
}

bool fails_check(const Row& row) {
  const std::string verdict = text_in(row, "verdict");
  return text_in(row, "status") == "failed" || verdict == "failed" || verdict == "gone" ||
         verdict == "regression" || verdict == "mismatch";
}

Rows latest_rows(const Rows& rows) {
  if (rows.empty() || !rows[0]->has("file")) return rows;
  std::map<std::string, std::string> last_file;
  for (const Row* row : rows) last_file[row_name(*row)] = text_in(*row, "file");
  Rows latest = rows;
  std::erase_if(latest,
                [&](const Row* row) { return last_file[row_name(*row)] != text_in(*row, "file"); });
  return latest;
}

Rows rows_of_kind(const Rows& rows, std::string_view kind) {
  return rows_where(rows, [&](const Row* row) { return row_kind(*row) == kind; });
}

Rows rows_with(const Rows& rows, std::string_view field) {
  return rows_where(rows, [&](const Row* row) { return value_of(*row, field).number(); });
}

std::vector<Rows> group_by_key(const Rows& rows,
                               const std::function<std::string(const Row&)>& key) {
  std::vector<Rows> groups;
  std::unordered_map<std::string, std::size_t> places;
  for (const Row* row : rows) {
    const auto [place, added] = places.try_emplace(key(*row), groups.size());
    if (added) groups.emplace_back();
    groups[place->second].push_back(row);
  }
  return groups;
}

std::vector<Rows> group_by(const Rows& rows, const std::vector<std::string>& fields) {
  return group_by_key(rows, [&](const Row& row) {
    std::string key;
    for (const std::string& field : fields) key += row.get(field).text() + '\0';
    return key;
  });
}

bool varies(const Rows& rows, std::string_view field) {
  return std::any_of(rows.begin(), rows.end(), [&](const Row* row) {
    return value_of(*row, field).text() != value_of(*rows.front(), field).text();
  });
}

int compare_values(const Value& a, const Value& b) {
  if (a.is_null() || b.is_null()) return a.is_null() - b.is_null();
  const std::optional<double> x = real_of(a), y = real_of(b);
  if (x && y) return (*x > *y) - (*x < *y);
  if (x || y) return x ? -1 : 1;
  return strverscmp(a.text().c_str(), b.text().c_str());
}

void sort_by(Rows& rows, std::string_view field) {
  std::stable_sort(rows.begin(), rows.end(), [&](const Row* a, const Row* b) {
    return compare_values(value_of(*a, field), value_of(*b, field)) < 0;
  });
}

}  // namespace ecbench
