#include "cli/config/algorithm_spec.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cli/config/experiment.hpp"
#include "cli/config/rule_file.hpp"
#include "core/base/names.hpp"

namespace ecbench {
namespace {

using Specs = std::vector<AlgorithmSpec>;

void check_count(const Node& node, double count, std::size_t limit) {
  if (count <= static_cast<double>(limit)) return;
  node.fail(fmt::format("these lists make at least {:.0f} algorithms, over the limit of {} cells",
                        count, limit));
}

/// Every algorithm that needs no file.
Specs every_algorithm() {
  Specs specs;
  for (const Algorithm& algorithm : algorithms()) {
    if (!algorithm.needs_file()) specs.emplace_back(algorithm);
  }
  return specs;
}

/// The values of one parameter, with `all` spelled out where the parameter has a small set.
std::vector<Node> parameter_values(const AlgorithmSpec& spec, const Node& entry) {
  if (!is_all(entry)) {
    const std::span<const Node> values = axis_values(entry);
    return {values.begin(), values.end()};
  }
  constexpr int most_listed = 64;
  std::vector<Node> values;
  for (const Parameter& parameter : spec.parameters()) {
    if (parameter.name != lower_case(entry.key) || parameter.most > most_listed) continue;
    for (const ParameterValue& value : parameter.values()) {
      values.emplace_back(entry).text = text_of(value);
    }
  }
  if (values.empty()) values.push_back(entry);
  return values;
}

Specs with_parameters(const AlgorithmSpec& base, const Node& mapping, const Node* name,
                      std::size_t limit) {
  double count = 1;
  for (const Node& entry : mapping.entries()) count *= static_cast<double>(entry.values().size());
  check_count(mapping, count, limit);
  Specs specs = {base};
  for (const Node& entry : mapping.entries()) {
    if (&entry == name) continue;
    const std::vector<Node> values = parameter_values(base, entry);
    check_count(mapping, static_cast<double>(specs.size() * values.size()), limit);
    Specs next;
    for (const AlgorithmSpec& spec : specs) {
      for (const Node& value : values) {
        AlgorithmSpec& changed = next.emplace_back(spec);
        value.parse([&](std::string_view text) { changed.parse(entry.key, text); });
      }
    }
    specs = std::move(next);
  }
  return specs;
}

Specs read_mapping(const Node& mapping, std::size_t limit) {
  if (mapping.find("name") == nullptr && mapping.children.size() == 1) {
    // With a space after its colon, `wnaf: w=5` is a mapping to YAML.
    const Node& only = mapping.children[0];
    if (only.is_mapping()) {
      return with_parameters(mapping.locate([&] { return parse_algorithm(only.key); }), only,
                             nullptr, limit);
    }
    if (only.text.find('=') != std::string::npos) {
      return {mapping.locate([&] { return parse_algorithm(only.key + ":" + only.text); })};
    }
  }
  const Node& name = mapping.at("name");
  Specs specs;
  for (const Node& each : axis_values(name)) {
    for (AlgorithmSpec& spec :
         with_parameters(each.parse(parse_algorithm), mapping, &name, limit)) {
      specs.push_back(std::move(spec));
    }
    check_count(mapping, static_cast<double>(specs.size()), limit);
  }
  return specs;
}

}  // namespace

std::vector<Node> with_cut_specs_joined(std::span<const Node> entries) {
  std::vector<Node> joined;
  for (const Node& entry : entries) {
    const bool only_parameter =
        entry.text.find('=') != std::string::npos && entry.text.find(':') == std::string::npos;
    if (only_parameter && entry.file && !joined.empty() && joined.back().line == entry.line &&
        joined.back().text.find(':') != std::string::npos) {
      joined.back().text += "," + entry.text;
    } else {
      joined.push_back(entry);
    }
  }
  return joined;
}

AlgorithmSpec load_algorithm(const std::string& text) {
  AlgorithmSpec spec = parse_algorithm(text);
  load_rule(spec);
  return spec;
}

Specs load_algorithms(const Node& axis, std::size_t limit) {
  Specs all;
  for (const Node& entry : with_cut_specs_joined(axis.values())) {
    Specs specs = is_all(entry)        ? every_algorithm()
                  : entry.is_mapping() ? read_mapping(entry, limit)
                                       : Specs{entry.parse(parse_algorithm)};
    check_count(axis, static_cast<double>(all.size() + specs.size()), limit);
    for (AlgorithmSpec& spec : specs) {
      entry.locate([&] { load_rule(spec, entry.resolve("")); });
      all.push_back(std::move(spec));
    }
  }
  return all;
}

}  // namespace ecbench
