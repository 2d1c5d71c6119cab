#include "cli/config/scalar_source.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

#include "analysis/cells/mixes.hpp"
#include "cli/base/text.hpp"
#include "cli/base/text_file.hpp"
#include "cli/config/experiment.hpp"
#include "cli/config/quantities.hpp"
#include "core/base/names.hpp"

namespace ecbench {
namespace {

constexpr std::size_t max_scalar_file_bytes = 64 << 20;
constexpr std::size_t max_listed_scalars = 1'000'000;

ScalarChoice fixed(ScalarsPtr scalars) {
  return [scalars = std::move(scalars)](const Curve&) { return scalars; };
}

/// An integer, `n`, `n-K` or `n/K`, which rounds up.
Integer read_bound(const Node& node, const Integer& order) {
  return node.parse([&](std::string text) -> Integer {
    std::erase(text, ' ');
    if (text == "n") return order;
    if (text.starts_with("n-")) return order - parse_integer(text.substr(2));
    if (!text.starts_with("n/")) return parse_scalar(text);
    const std::int64_t divisor = parse_integer_in(text.substr(2), 1, INT64_MAX);
    return (order + (divisor - 1)) / divisor;
  });
}

ScalarChoice read_range(const Node& range) {
  if (!range.is_list() || range.children.size() != 2) range.fail("expected [LEAST, MOST]");
  return [&range](const Curve& curve) {
    const Integer least = read_bound(range.children[0], curve.n);
    const Integer most = read_bound(range.children[1], curve.n);
    return range.locate([&] { return scalars_in_range(least, most); });
  };
}

std::vector<Integer> read_scalar_file(const std::string& path) {
  std::istringstream lines(read_text_file(path, max_scalar_file_bytes));
  std::vector<Integer> values;
  std::size_t bits = 0;
  std::string line;
  for (int number = 1; std::getline(lines, line); ++number) {
    try {
      const std::string_view text = trimmed(without_comment(line));
      if (text.empty()) continue;
      values.push_back(parse_scalar(text));
    } catch (const InputError& error) {
      throw InputError(fmt::format("{}:{}: {}", path, number, error.what()));
    }
    bits += bit_length(values.back());
    if (values.size() > max_listed_scalars || bits > 8 * max_scalar_file_bytes) {
      throw InputError(fmt::format("{} is over the limit of {} scalars or {}", path,
                                   max_listed_scalars, size_text(max_scalar_file_bytes)));
    }
  }
  return values;
}

ScalarsPtr read_name(const Node& node) {
  std::string name = lower_case(node.scalar());
  std::ranges::replace_if(name, [](char c) { return c == '_' || c == ' ' || c == '/'; }, '-');
  if (name == "uniform") return nullptr;
  if (std::ranges::count(mix_names(), name) == 0) {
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
    choices.push_back(fixed(file->parse([&](const std::string& path) {
      return scalars_from_list(read_scalar_file(file->resolve(path)));
    })));
  } else {
    std::vector<Integer> values;
    for (const Node& value : axis_values(node.at("values"))) {
      values.push_back(value.parse(parse_scalar));
    }
    choices.push_back(fixed(scalars_from_list(std::move(values))));
  }
}

}  // namespace

std::vector<ScalarChoice> read_scalar_choices(const Node& axis) {
  std::vector<ScalarChoice> choices;
  for (const Node& node : axis_values(axis)) read_choice(node, choices);
  return choices;
}

}  // namespace ecbench
