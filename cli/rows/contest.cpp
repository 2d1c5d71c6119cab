#include "cli/rows/contest.hpp"

#include <algorithm>
#include <set>

#include "cli/base/text.hpp"
#include "core/algorithms/algorithm.hpp"

namespace ecbench {

namespace {

const Parameter* parameter_named(const std::string& algorithm, const std::string& name) {
  for (const Algorithm& known : algorithms()) {
    for (const Parameter& parameter : known.parameters) {
      if (known.name == algorithm && parameter.name == name) return &parameter;
    }
  }
  return nullptr;
}

/// Keeps the numbers, and the options that were asked for or that are not at their usual value.
std::string brief_algorithm(const Row& row) {
  const std::string algorithm = text_in(row, "algorithm");
  const std::size_t colon = algorithm.find(':');
  if (colon == std::string::npos) return algorithm;
  const std::string family = algorithm.substr(0, colon), id = text_in(row, "id");
  std::vector<std::string> settings = split(algorithm.substr(colon + 1), ',');
  std::erase_if(settings, [&](const std::string& setting) {
    const std::size_t equals = setting.find('=');
    const Parameter* parameter = parameter_named(family, setting.substr(0, equals));
    if (parameter == nullptr || id.find(setting) != std::string::npos) return false;
    const std::string value = setting.substr(equals + 1);
    return !read_number(value) &&
           value == (parameter->fallback == "auto" ? "false" : parameter->fallback);
  });
  return settings.empty() ? family : family + ':' + join(settings, ",");
}

}  // namespace

const std::vector<std::string>& contest_fields() {
  static const std::vector<std::string> fields = {"file",        "experiment", "curve",
                                                  "workload",    "batch",      "message_bytes",
                                                  "block_bytes", "scalars"};
  return fields;
}

std::string contest_title(const Row& row, std::string_view except) {
  std::vector<std::string> parts, origin;
  const auto add = [&](std::vector<std::string>& list, const char* field, const char* before,
                       const char* after) {
    const std::string text = text_in(row, field);
    if (!text.empty() && field != except) list.push_back(before + text + after);
  };
  add(parts, "curve", "", "");
  add(parts, "workload", "", "");
  if (row.get("batch").number() > 1) add(parts, "batch", "batch ", "");
  add(parts, "message_bytes", "", "-byte messages");
  add(parts, "block_bytes", "", "-byte blocks");
  add(parts, "scalars", "scalars ", "");
  if (row.get("experiment") != row.get("workload")) add(origin, "experiment", "", "");
  add(origin, "file", "", "");
  return join(parts, ", ") + (origin.empty() ? "" : " (" + join(origin, ", ") + ")");
}

std::string contestant(const Row& row) {
  if (is_baseline(row)) return text_in(row, "backend");
  if (!row.get("operation").is_null()) return text_in(row, "operation");
  return row.get("algorithm").is_null() ? row_name(row) : brief_algorithm(row);
}

std::string ranking_field(const Rows& rows) {
  for (const char* field : {"cycles", "instructions", "cost", "field_mul", "weight"}) {
    if (!rows_with(rows, field).empty()) return field;
  }
  return "peak_bytes";
}

bool ratios_rank(const Rows& rows) {
  return rows_with(rows, "ratio").size() == rows.size() && !varies(rows, "reference");
}

void rank(Rows& rows) { sort_by(rows, ratios_rank(rows) ? "ratio" : ranking_field(rows)); }

std::string unit_of(const std::string& field) {
  if (field == "field_mul") return "field multiplications";
  if (field == "weight") return "non-zero digits";
  if (field == "peak_bytes") return "bytes at the peak";
  if (field == "cost") return "M of modelled cost";
  return field.ends_with("cycles") ? "cycles" : field;
}

bool is_baseline(const Row& row) { return text_in(row, "algorithm") == "library"; }

std::vector<std::string> requested_axes(const Row& row) {
  const std::string id = text_in(row, "id");
  const std::string head = text_in(row, "workload") + '/' + text_in(row, "curve") + '/';
  const std::size_t place = id.rfind(head);
  if (place == std::string::npos) return {};
  std::vector<std::string> axes = split(id.substr(place + head.size()), '/');
  while (axes.size() > 1 && axes.back().find('=') != std::string::npos) axes.pop_back();
  // A rule's file may lie in a folder.
  for (; axes.size() > 3; axes.erase(axes.begin() + 1)) axes[0] += '/' + axes[1];
  return axes;
}

RowNamer::RowNamer(const Rows& rows, Spelling spelling) : spelling_(spelling) {
  std::set<std::string> values[3];
  for (const Row* row : rows) {
    const std::vector<std::string> axes = axes_of(*row);
    for (std::size_t i = 1; i < axes.size(); ++i) values[i].insert(axes[i]);
  }
  for (const std::size_t i : {1, 2}) {
    if (values[i].size() > 1) shown_.push_back(i);
  }
}

std::vector<std::string> RowNamer::axes_of(const Row& row) const {
  if (is_baseline(row)) return {contestant(row)};
  if (spelling_ == as_requested) {
    if (std::vector<std::string> axes = requested_axes(row); !axes.empty()) return axes;
  }
  return {contestant(row), text_in(row, "coordinates"), text_in(row, "backend")};
}

std::string RowNamer::operator()(const Row& row) const {
  const std::vector<std::string> axes = axes_of(row);
  std::vector<std::string> parts;
  for (const std::size_t i : shown_) {
    if (i < axes.size() && !axes[i].empty()) parts.push_back(axes[i]);
  }
  return join(parts, ", ");
}

}  // namespace ecbench
