#include "cli/config/scalar_source.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <map>

#include "analysis/cells/mixes.hpp"
#include "cli/base/text.hpp"
#include "cli/base/text_file.hpp"
#include "cli/config/experiment.hpp"
#include "cli/config/line_input.hpp"
#include "cli/config/scalar_text.hpp"
#include "core/base/names.hpp"

namespace ecbench {
namespace {

constexpr std::size_t max_scalar_line_bytes = 1 << 20;
constexpr std::size_t max_listed_bytes = 1 << 30;

ScalarChoice fixed(ScalarsPtr scalars) {
  return [scalars = std::move(scalars)](const Curve&) { return scalars; };
}

/// A fraction rounds up.
Integer read_bound(const Node& node, const Curve& curve) {
  const mpq_class bound =
      node.parse([&](std::string_view text) { return parse_scalar_value(text, &curve); });
  Integer whole;
  mpz_cdiv_q(whole.get_mpz_t(), bound.get_num_mpz_t(), bound.get_den_mpz_t());
  return whole;
}

ScalarChoice read_range(const Node& range) {
  if (!range.is_list() || range.children.size() != 2) range.fail("expected [LEAST, MOST]");
  return [&range](const Curve& curve) {
    const Integer least = read_bound(range.children[0], curve);
    const Integer most = read_bound(range.children[1], curve);
    return range.locate([&] { return scalars_in_range(least, most); });
  };
}

/// Scalars in their order. Those that depend on a curve wait for it.
class ScalarList {
 public:
  explicit ScalarList(std::string file = {}) : file_(std::move(file)) {}

  /// `place` gives the node that a later message about the scalar names.
  template <class Place>
  void add(std::string_view text, const Place& place) {
    std::optional<mpq_class> value;
    if (!may_name_a_constant(text)) value = parse_scalar_value(text, nullptr);
    if (value && value->get_den() == 1) {
      count(values_.emplace_back(value->get_num()));
      return;
    }
    waiting_.emplace_back(values_.size(), place()).second.text = text;
    bytes_ += text.size();
    count(values_.emplace_back());
  }

  ScalarChoice choice() && {
    if (waiting_.empty()) return fixed(scalars_from_list(std::move(values_), file_));
    const auto made = std::make_shared<std::map<std::pair<Integer, Integer>, ScalarsPtr>>();
    return [list = std::move(*this), made](const Curve& curve) {
      ScalarsPtr& scalars = (*made)[{curve.n, curve.h}];
      if (!scalars) scalars = ScalarList(list).on(curve);
      return scalars;
    };
  }

 private:
  ScalarsPtr on(const Curve& curve) && {
    for (const auto& entry : waiting_) {
      entry.second.parse(
          [&](std::string_view text) { count(values_[entry.first] = parse_scalar(text, &curve)); });
    }
    return scalars_from_list(std::move(values_), file_);
  }

  void count(const Integer& value) {
    bytes_ += bit_length(value) / 8;
    if (values_.size() <= Shape::most_terms && bytes_ <= max_listed_bytes) return;
    throw InputError(fmt::format("the list is over the limit of {} scalars or {}",
                                 Shape::most_terms, size_text(max_listed_bytes)));
  }

  std::string file_;
  std::vector<Integer> values_;
  std::vector<std::pair<std::size_t, Node>> waiting_;
  std::size_t bytes_ = 0;
};

/// The one value of a line, which a spreadsheet may have quoted, or followed by empty cells.
std::optional<std::string_view> cell_of(std::string_view line) {
  std::string_view text = trimmed(without_comment(line));
  text = text.substr(0, text.find_last_not_of(",; \t") + 1);
  if (text.empty()) return {};
  if (text.size() >= 2 && text.front() == '"' && text.back() == '"')
    text = text.substr(1, text.size() - 2);
  if (text.empty()) throw InputError("the cell is empty");
  return text;
}

ScalarChoice read_scalar_file(const std::string& path, const std::string& typed) {
  ScalarList list(typed);
  LineInput input(path, max_scalar_line_bytes);
  const auto name = std::make_shared<const std::string>(input.name());
  const auto place = [&] {
    return Node{.kind = Node::Kind::scalar, .file = name, .line = static_cast<int>(input.number())};
  };
  while (input.read_more()) {
    input.for_each_line([&](std::string_view line) {
      if (const auto text = cell_of(line)) list.add(*text, place);
    });
  }
  return std::move(list).choice();
}

std::string plain_name(std::string_view text) {
  std::string name = lower_case(text);
  std::ranges::replace_if(name, [](char c) { return c == '_' || c == ' ' || c == '/'; }, '-');
  return name;
}

bool is_name(std::string_view text) {
  return plain_name(text) == "uniform" || std::ranges::count(mix_names(), plain_name(text)) > 0;
}

ScalarsPtr read_name(const Node& node) {
  const std::string name = plain_name(node.scalar());
  if (name == "uniform") return nullptr;
  if (!is_name(name)) {
    node.fail(in_quotes(node.text) + " is none of uniform, " + join(mix_names(), ", ") +
              ", {bits: N}, {range: [LEAST, MOST]}, {values: [...]} and {file: PATH}");
  }
  return scalars_of_mix(name);
}

void read_choice(const Node& node, std::vector<ScalarChoice>& choices) {
  if (!node.is_mapping()) {
    choices.push_back(fixed(read_name(node)));
    return;
  }
  node.allow_keys({"bits", "range", "values", "file"});
  if (node.children.size() != 1) node.fail("give exactly one of bits, range, values and file");
  if (const Node* bits = node.find("bits")) {
    for (const Node& length : axis_values(*bits)) {
      const auto value = static_cast<int>(length.integer(1, max_field_bits + 1));
      choices.push_back(fixed(scalars_of_length(value)));
    }
  } else if (const Node* range = node.find("range")) {
    choices.push_back(read_range(*range));
  } else if (const Node* file = node.find("file")) {
    choices.push_back(file->parse(
        [&](const std::string& path) { return read_scalar_file(file->resolve(path), path); }));
  } else {
    ScalarList list;
    for (const Node& value : axis_values(node.at("values"))) {
      value.parse([&](std::string_view text) { list.add(text, [&] { return value; }); });
    }
    choices.push_back(std::move(list).choice());
  }
}

}  // namespace

Node scalars_node(const std::string& flag, const std::string& text) {
  if (text.starts_with('{')) return parse_tree(text, flag);
  const std::size_t equals = text.find('=');
  if (equals == std::string::npos) {
    std::error_code absent;
    const bool is_path = !is_name(text) && (text.find_first_of("./") != std::string::npos ||
                                            std::filesystem::exists(text, absent));
    return is_path ? scalars_node(flag, "file=" + text) : flag_node(flag, text);
  }
  const std::string key(trimmed(text.substr(0, equals))), value = text.substr(equals + 1);
  const Node entry =
      lower_case(key) == "file" ? flag_node(key, value) : flag_node(key, entries_of({value}));
  return {.kind = Node::Kind::mapping, .children = {entry}, .key = flag};
}

std::vector<ScalarChoice> read_scalar_choices(const Node& axis) {
  std::vector<ScalarChoice> choices;
  for (const Node& node : axis_values(axis)) read_choice(node, choices);
  return choices;
}

}  // namespace ecbench
