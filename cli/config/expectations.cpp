#include "cli/config/expectations.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <set>

#include "analysis/stats/comparison.hpp"
#include "analysis/stats/growth.hpp"
#include "cli/base/terminal.hpp"
#include "cli/base/text_file.hpp"
#include "cli/config/experiment.hpp"
#include "cli/config/row_selector.hpp"
#include "cli/rows/query.hpp"
#include "core/base/names.hpp"

namespace ecbench {
namespace {

const std::vector<std::string> expectation_keys = {
    "cell",    "row",       "field",  "over", "over_field",  "as",          "published",
    "erratum", "tolerance", "rule",   "note", "cells",       "x",           "series",
    "x_label", "y_label",   "points", "fit",  "differences", "unexplained", "full_only"};

/// An entry with the keys that it takes from the entries around it.
struct Entry {
  const Node* node = nullptr;
  std::map<std::string, const Node*> values;
  Selector row, over;

  /// A null value takes a default away again.
  [[nodiscard]] const Node* find(const std::string& key) const {
    const auto found = values.find(key);
    return found == values.end() || found->second->is_null() ? nullptr : found->second;
  }
  [[nodiscard]] std::string text(const std::string& key) const {
    return find(key) != nullptr ? find(key)->scalar() : "";
  }
  const Node& require(const std::string& key, const std::string& reason = "") const {
    if (find(key) == nullptr) node->fail("the key '" + key + "' is missing" + reason);
    return *find(key);
  }
  [[nodiscard]] int choice(const std::string& key, const std::vector<std::string>& names) const {
    if (find(key) == nullptr) return 0;
    const std::string name =
        find(key)->parse([&](std::string_view typed) { return match_name(key, typed, names); });
    return static_cast<int>(std::ranges::find(names, name) - names.begin());
  }
};

std::string read_field_name(const Node& node) {
  const std::string& name = node.scalar();
  const std::string first = name.substr(0, name.find('.'));
  const bool nested = first != name || first == field::distribution;
  if (!nested && find_field(first) == nullptr) {
    node.fail(unknown_name("field", first, known_fields(), where_fields_are));
  }
  return name;
}

Tolerance read_tolerance(const Node* node) {
  if (node == nullptr) return {};
  const std::string_view text = trimmed(node->scalar());
  const bool relative = text.ends_with('%');
  const auto amount = exact_number(text.substr(0, text.size() - (relative ? 1 : 0)));
  if (!amount || *amount < 0) node->fail(in_quotes(text) + " is not a distance or a percentage");
  return {*amount / (relative ? 100 : 1), relative, std::string(text)};
}

std::string read_expected(const Entry& entry, const std::string& key, const Expectation& e) {
  std::string text = entry.text(key);
  if (text.empty() || e.criterion == Criterion::none) return text;
  const Node& node = *entry.find(key);
  if (e.scale != Scale::plain && text.ends_with('%')) text.pop_back();
  if (!e.fit.empty()) return node.locate([&] { return match_name("law", text, growth_laws()); });
  // What an erratum replaces may be anything.
  if (key == "published" && entry.find("erratum") != nullptr) return text;
  const bool needs_number = e.criterion != Criterion::value || !e.tolerance.text.empty();
  if (needs_number && !exact_number(text) &&
      !(e.criterion == Criterion::order && is_inequality(text))) {
    node.fail(in_quotes(text) + " is not a number or a fraction");
  }
  return text;
}

std::vector<Difference> read_differences(const Entry& entry, const Expectation& e) {
  std::vector<Difference> differences;
  const auto add = [&](const std::string& cause, const Node& node) {
    const std::string& text = node.scalar();
    const auto amount = exact_number(std::string_view(text).substr(text.starts_with('+') ? 1 : 0));
    if (!amount) node.fail(in_quotes(text) + " is not a number or a fraction");
    if (e.criterion != Criterion::value || e.field == field::text || !e.fit.empty() ||
        !exact_number(e.erratum.empty() ? e.published : e.erratum)) {
      node.fail("a difference needs a published number that is judged by 'rule: value'");
    }
    differences.push_back({cause, *amount});
  };
  if (const Node* causes = entry.find("differences")) {
    for (const Node& cause : causes->entries()) add(cause.key, cause);
  }
  if (const Node* rest = entry.find("unexplained")) add("", *rest);
  return differences;
}

void check_criterion(const Entry& entry, const Expectation& e) {
  if (e.criterion == Criterion::none) {
    entry.require("note", ": it says why the value cannot be compared");
    return;
  }
  entry.require("published");
  const Node& field = entry.require("field");
  if (!e.erratum.empty()) entry.require("note", ": it says why the printed value is wrong");
  if (e.criterion == Criterion::ratio) entry.require("tolerance", ": 'rule: ratio' needs it");
  if (e.criterion == Criterion::value && (is_timing(e.field) || is_timing(e.over_field))) {
    field.fail("a timing cannot match a value exactly; give 'rule: order', 'ratio' or 'none'");
  }
  if (!e.fit.empty() && e.criterion != Criterion::value)
    entry.find("rule")->fail("a fit is judged as a value");
}

/// All but the rows and the labels.
Expectation read_terms(const Entry& entry) {
  Expectation e{.scale = Scale(entry.choice("as", {"ratio", "percent-more", "percent-less"})),
                .tolerance = read_tolerance(entry.find("tolerance")),
                .criterion = Criterion(entry.choice("rule", criterion_names)),
                .note = entry.text("note"),
                .fit = entry.text("fit"),
                .points = entry.text("points")};
  if (const Node* field = entry.find("field")) {
    e.field = e.points.empty() ? read_field_name(*field) : field->scalar();
  }
  if (const Node* field = entry.find("over_field")) e.over_field = read_field_name(*field);
  if (e.over_field.empty() && entry.find("over") != nullptr) e.over_field = e.field;
  if (!e.fit.empty() && !e.over_field.empty()) entry.node->fail("a fit takes no divisor");
  if (!e.points.empty()) entry.require("x", ": 'points' needs it");
  if (!exact_number(entry.text("x"))) e.x_field = entry.text("x");
  e.published = read_expected(entry, "published", e);
  e.erratum = read_expected(entry, "erratum", e);
  check_criterion(entry, e);
  e.differences = read_differences(entry, e);
  return e;
}

class Reader {
 public:
  Reader(const Node& root, const std::vector<Job>& jobs, const Overrides& overrides)
      : index_(jobs),
        quick_(overrides.quick),
        lenient_(overrides.quick || !overrides.values.empty()) {
    const auto text = [&](const char* key, Value fallback) {
      return root.find(key) != nullptr ? Value(root.at(key).scalar()) : std::move(fallback);
    };
    paper_ = text("paper", text("name", "config")).text();
    table_ = text("table", std::filesystem::path(*root.file).stem().string()).text();
    title_ = text("title", {});
    citation_ = text("citation", {});
  }

  void read(const Node& node, Entry entry) {
    node.allow_keys(expectation_keys);
    entry.node = &node;
    for (const Node& value : node.entries()) entry.values[lower_case(value.key)] = &value;
    if (const Node* row = node.find("row")) extend(entry.row, *row);
    const Node* over = node.find("over");
    if (over != nullptr && over->is_null()) entry.over.clear();
    if (over != nullptr && !over->is_null()) extend(entry.over, *over);
    const Node* cells = node.find("cells");
    if (cells == nullptr) return read_leaf(entry);
    for (const Node& cell : axis_values(*cells)) read(cell, entry);
  }

  std::vector<Expectation> expectations;
  std::size_t left_out = 0;

 private:
  /// No row is a mistake unless flags may have taken it away; so are several unless `many`.
  std::vector<const Row*> select(const Entry& entry, const Selector& selector, bool many) {
    const Node place{.key = "row", .file = entry.node->file, .line = entry.node->line};
    std::vector<const Row*> rows = place.locate([&] { return index_.matching(selector); });
    if (rows.empty() && !lenient_) place.fail(index_.explain_no_match(selector));
    if (rows.size() > 1 && !many) {
      place.fail(fmt::format("{} matches {} rows, such as {} and {}; name more of their fields",
                             describe(selector), rows.size(), rows[0]->get(field::id),
                             rows[1]->get(field::id)));
    }
    if (rows.empty()) ++left_out;
    return rows;
  }

  void read_leaf(const Entry& entry) {
    Expectation e = read_terms(entry);
    const std::string cell = entry.require("cell").scalar();
    if (entry.choice("full_only", {"false", "true"}) == 1 && quick_) return;
    const std::optional<mpq_class> given_x = exact_number(entry.text("x"));
    const Value x = given_x ? number_value(nearest_double(*given_x)) : Value();
    if (e.field.empty()) return add(entry, std::move(e), cell, x);
    const bool each = !e.x_field.empty() && e.points.empty();
    const std::vector<const Row*> rows = select(entry, entry.row, each || !e.fit.empty());
    if (!e.fit.empty() && !rows.empty()) {
      if (rows.size() < 3) entry.find("fit")->fail("a fit needs at least 3 rows");
      for (const Row* row : rows) e.ids.push_back(row->get(field::id));
      return add(entry, std::move(e), cell, x);
    }
    for (const Row* row : rows) {
      e.ids = {row->get(field::id)};
      const Value& own_x = each ? row->value(e.x_field) : x;
      if (each && !own_x.number())
        entry.find("x")->fail(in_quotes(e.x_field) + " is not a numeric axis");
      if (!e.over_field.empty()) {
        Selector divisor = entry.over;
        if (each) divisor.emplace(e.x_field, own_x.text());
        divisor.insert(entry.row.begin(), entry.row.end());
        const std::vector<const Row*> others = select(entry, divisor, false);
        if (others.empty()) continue;
        e.over_id = others[0]->get(field::id);
      }
      add(entry, e, each ? cell + ", " + e.x_field + " " + own_x.text() : cell, own_x);
    }
  }

  void add(const Entry& entry, Expectation e, const std::string& cell, const Value& x) {
    if (!cells_.insert(cell).second)
      entry.node->fail("the cell " + in_quotes(cell) + " is named twice");
    if (cells_.size() > max_config_cells) {
      entry.node->fail(fmt::format("there are over {} expectations, the limit", max_config_cells));
    }
    e.labels.set(field::id, paper_ + "/" + table_ + "/" + cell)
        .set(field::kind, RowKind::reproduction);
    e.labels.set(field::paper, paper_).set(field::table, table_).set(field::cell, cell);
    e.context.put(field::title, title_).put(field::citation, citation_);
    if (entry.find("x") != nullptr) e.context.put(field::x, x);
    for (const FieldName key : FieldNames{field::series, field::x_label, field::y_label}) {
      if (entry.find(key.str()) != nullptr) e.context.put(key, entry.text(key.str()));
    }
    expectations.push_back(std::move(e));
  }

  RowIndex index_;
  bool quick_, lenient_;
  std::string paper_, table_;
  Value title_, citation_;
  std::set<std::string> cells_;
};

}  // namespace

std::vector<Expectation> read_expectations(const Node& root, const std::vector<Job>& jobs,
                                           const Overrides& overrides) {
  const Node* list = root.find("expect");
  if (list == nullptr) return {};
  Reader reader(root, jobs, overrides);
  for (const Node& entry : axis_values(*list)) reader.read(entry, {});
  if (reader.left_out > 0) {
    inform(fmt::format("{}: left out {} expectations whose rows are not in this run", *root.file,
                       reader.left_out));
  }
  return std::move(reader.expectations);
}

}  // namespace ecbench
