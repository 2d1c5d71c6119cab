#include "cli/results/json.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "cli/base/text.hpp"
#include "core/base/errors.hpp"

namespace ecbench {
namespace {

using Json = nlohmann::json;

void append(std::string& text, const Value& value);

void append(std::string& text, const std::string& string) {
  const auto is_plain = [](unsigned char c) {
    return c >= ' ' && c < 0x7f && c != '"' && c != '\\';
  };
  if (std::all_of(string.begin(), string.end(), is_plain)) {
    text.append(1, '"').append(string).append(1, '"');
  } else {
    text += Json(string).dump(-1, ' ', false, Json::error_handler_t::replace);
  }
}

void append(std::string& text, const Row& row) {
  text += '{';
  for (const NamedValue& field : row.fields()) {
    if (&field != row.fields().data()) text += ", ";
    append(text, field.name);
    text += ": ";
    append(text, field.value);
  }
  text += '}';
}

void append(std::string& text, const Value& value) {
  if (const auto* string = std::get_if<std::string>(&value.data())) return append(text, *string);
  if (const Row* row = value.row()) return append(text, *row);
  if (const List* list = value.list()) {
    text += '[';
    for (const Value& item : *list) {
      if (&item != list->data()) text += ", ";
      append(text, item);
    }
    text += ']';
    return;
  }
  const std::string spelled = value.is_null() ? "null" : value.text();
  text += spelled;
  // A real stays a real when it is read back.
  const bool real = std::holds_alternative<double>(value.data());
  if (real && spelled.find_first_of(".e") == std::string::npos) text += ".0";
}

/// Builds values straight from the parser's events, since a parsed tree of a large file would take
/// several times the memory. The rows of `results` are moved aside as they end.
class Builder final : public nlohmann::json_sax<Json> {
 public:
  Builder(std::string_view text, const FieldFilter& wanted) : text_(text), wanted_(wanted) {}

  Value top;
  std::vector<Row> results;

  bool null() override { return add({}); }
  bool boolean(bool value) override { return add(value); }
  bool number_integer(std::int64_t value) override { return add(value); }
  bool number_unsigned(std::uint64_t value) override {
    return add(value <= INT64_MAX ? Value(value) : Value(std::to_string(value)));
  }
  bool number_float(double value, const std::string&) override { return add(value); }
  bool string(std::string& value) override { return add(value); }
  bool binary(binary_t&) override { return false; }
  bool start_object(std::size_t) override { return open(true); }
  bool start_array(std::size_t) override { return open(false); }

  bool key(std::string& name) override {
    levels_[depth_ - 1].key = name;
    return true;
  }

  bool end_object() override {
    std::vector<NamedValue>& fields = levels_[--depth_].fields;
    std::vector<NamedValue> kept;
    kept.reserve(fields.size() + (in_results(2) ? spare_fields : 0));
    std::move(fields.begin(), fields.end(), std::back_inserter(kept));
    fields.clear();
    if (!in_results(2)) return add(Row(std::move(kept)));
    results.emplace_back(std::move(kept));
    return true;
  }

  bool end_array() override { return add(std::exchange(levels_[--depth_].items, {})); }

  bool parse_error(std::size_t position, const std::string&,
                   const Json::exception& error) override {
    const std::string_view before = text_.substr(0, position);
    const std::string_view message = error.what();
    const std::size_t dash = message.find(" - ");
    const std::string_view cause = dash == message.npos ? message : message.substr(dash + 3);
    throw InputError(
        fmt::format("{}: not valid JSON: {}", std::count(before.begin(), before.end(), '\n') + 1,
                    cause.substr(0, std::min<std::size_t>(cause.find("; last"), 200))));
  }

 private:
  static constexpr std::size_t deepest = 128;
  static constexpr std::size_t spare_fields = 2;  // for what `merge` and `report` add

  struct Level {
    bool object = false;
    std::string key;
    std::vector<NamedValue> fields;
    List items;
  };

  [[nodiscard]] bool in_results(std::size_t depth) const {
    return depth_ == depth && levels_[0].key == "results" && !levels_[1].object;
  }

  bool open(bool object) {
    if (depth_ == deepest) throw InputError(fmt::format(" nested more than {} deep", deepest));
    levels_[depth_++].object = object;
    return true;
  }

  bool add(Value value) {
    if (depth_ == 0) {
      top = std::move(value);
    } else if (Level& level = levels_[depth_ - 1]; !level.object) {
      level.items.push_back(std::move(value));
    } else if (!wanted_ || !in_results(3) || wanted_(level.key)) {
      level.fields.push_back({level.key, std::move(value)});
    }
    return true;
  }

  std::string_view text_;
  const FieldFilter& wanted_;
  std::vector<Level> levels_{deepest};
  std::size_t depth_ = 0;
};

Row record_in(const Record& top, std::string_view name) {
  const Row* record = top.get(name).row();
  return record != nullptr ? *record : Row();
}

}  // namespace

std::string to_json(const Value& value) {
  std::string text;
  append(text, value);
  return text;
}

std::string to_json(const Row& row) {
  std::string text;
  append(text, row);
  return text;
}

void append_json_lines(std::string& text, const std::vector<Row>& rows, bool continued,
                       bool continues) {
  if (!continued) text += '[';
  for (std::size_t i = 0; i < rows.size(); ++i) {
    reserve_for_rest(text, i, rows.size());
    text += i == 0 && !continued ? "\n  " : ",\n  ";
    append(text, rows[i]);
  }
  if (!continues) text += rows.empty() && !continued ? "]" : "\n]";
}

Document parse_json_document(std::string_view text, const FieldFilter& wanted) {
  Builder builder(text, wanted);
  Json::sax_parse(text.data(), text.data() + text.size(), &builder);
  const Record top = builder.top.row() != nullptr ? *builder.top.row() : Row();
  if (!top.has("schema_version") || top.get("results").list() == nullptr) {
    throw InputError(" not a result file of ecbench, which has 'schema_version' and 'results'");
  }
  if (top.get("schema_version").number() != schema_version) {
    throw InputError(fmt::format(" schema_version is {}, and this ecbench reads version {}",
                                 to_json(top.get("schema_version")), schema_version));
  }
  if (!top.get("results").list()->empty()) throw InputError(" an entry of 'results' is not a row");
  return {top.get("complete") != Value(false), record_in(top, "tool"), record_in(top, "machine"),
          record_in(top, "config"), std::move(builder.results)};
}

}  // namespace ecbench
