#include "core/algorithms/algorithm.hpp"

#include <algorithm>

#include "core/base/errors.hpp"
#include "core/base/names.hpp"

namespace ecbench {

#define ECBENCH_ALGORITHM(entry) Algorithm entry();
#include "core/algorithms/registry.inc"
#undef ECBENCH_ALGORITHM

namespace {

constexpr std::string_view spaces = " \t\r\n";

std::string without_spaces(std::string_view text) {
  std::string kept(text);
  std::erase_if(kept, [](char c) { return spaces.find(c) != std::string_view::npos; });
  return kept;
}

/// "a, b or c".
std::string alternatives(const std::vector<std::string>& words) {
  std::string text = words.front();
  for (std::size_t i = 1; i < words.size(); ++i) {
    text += (i + 1 == words.size() ? " or " : ", ") + words[i];
  }
  return text;
}

/// The item that `typed` names; `others` are further valid names, for which the result is null.
template <class Item>
const Item* find_named(const std::vector<Item>& items, const std::string& what,
                       std::string_view typed, std::vector<std::string> others = {}) {
  for (const Item& item : items) others.push_back(item.name);
  const std::string name = match_name(what, without_spaces(typed), others);
  const auto found =
      std::find_if(items.begin(), items.end(), [&](const Item& item) { return item.name == name; });
  return found == items.end() ? nullptr : &*found;
}

}  // namespace

Parameter integer_parameter(std::string name, int least, int most, std::string fallback,
                            std::string description, std::vector<std::string> words) {
  if (fallback == "auto") words.push_back(fallback);
  std::vector<std::string> forms = {std::to_string(least) + " to " + std::to_string(most)};
  forms.insert(forms.end(), words.begin(), words.end());
  const std::string range = alternatives(forms);
  const auto canonical = [=](std::string_view typed) {
    std::string word = lower_case(typed);
    if (std::find(words.begin(), words.end(), word) != words.end()) return word;
    if (!word.empty() && word[0] >= 'a') {
      throw InputError(in_quotes(typed) + " is not an integer: it must be from " + range);
    }
    return std::to_string(parse_integer_in(typed, least, most));
  };
  return {std::move(name), std::move(description), range, std::move(fallback), canonical};
}

Parameter choice_parameter(std::string name, std::vector<std::string> choices, std::string fallback,
                           std::string description) {
  if (fallback == "auto" && std::find(choices.begin(), choices.end(), fallback) == choices.end()) {
    choices.push_back(fallback);
  }
  const auto canonical = [=](std::string_view typed) {
    return match_name("value", typed, choices);
  };
  return {std::move(name), std::move(description), alternatives(choices), std::move(fallback),
          canonical};
}

Parameter flag_parameter(std::string name, std::string fallback, std::string description) {
  Parameter flag = choice_parameter(std::move(name), {"true", "false"}, std::move(fallback),
                                    std::move(description));
  flag.canonical = [strict = flag.canonical](std::string_view typed) -> std::string {
    const std::string word = lower_case(typed);
    if (word == "yes" || word == "on" || word == "1") return "true";
    if (word == "no" || word == "off" || word == "0") return "false";
    return strict(typed);
  };
  return flag;
}

std::string AlgorithmSpec::name() const { return is_auto() ? "auto" : algorithm->name; }

std::string AlgorithmSpec::text() const {
  std::string spelled = name();
  if (is_auto()) return spelled;
  char separator = ':';
  for (const Parameter& parameter : algorithm->parameters) {
    if (!values.contains(parameter.name)) continue;
    spelled += separator + parameter.name + "=" + word(parameter.name);
    separator = ',';
  }
  return spelled;
}

void AlgorithmSpec::set(std::string_view key, std::string_view value) {
  if (is_auto() || algorithm->parameters.empty()) {
    throw InputError(name() + " has no parameters, but was given " + in_quotes(key));
  }
  const Parameter& parameter = *find_named(algorithm->parameters, name() + " parameter", key);
  const std::string subject = name() + " parameter '" + parameter.name + "'";
  if (values.contains(parameter.name)) throw InputError(subject + " is given twice");
  try {
    values[parameter.name] = parameter.canonical(parameter.verbatim ? std::string(trimmed(value))
                                                                    : without_spaces(value));
  } catch (const InputError& error) {
    throw InputError(subject + ": " + error.what());
  }
}

void AlgorithmSpec::choose_integer(const std::string& key, int value) {
  if (word(key) == "auto") values[key] = std::to_string(value);
}

void AlgorithmSpec::choose_flag(const std::string& key, bool value) {
  if (word(key) == "auto") values[key] = value ? "true" : "false";
}

const std::vector<Algorithm>& algorithms() {
  static const std::vector<Algorithm> all = [] {
    std::vector<Algorithm> entries;
#define ECBENCH_ALGORITHM(entry) entries.push_back(entry());
#include "core/algorithms/registry.inc"
#undef ECBENCH_ALGORITHM
    return entries;
  }();
  return all;
}

AlgorithmSpec parse_algorithm(std::string_view text) {
  std::size_t end = text.find(':');
  AlgorithmSpec spec{find_named(algorithms(), "algorithm", text.substr(0, end), {"auto"})};
  while (end != std::string_view::npos) {
    const std::size_t start = end + 1;
    end = text.find(',', start);
    const std::string_view pair = trimmed(text.substr(start, end - start));
    if (pair.empty()) continue;
    const std::size_t equals = pair.find('=');
    if (equals == std::string_view::npos) {
      throw InputError(in_quotes(pair) + " in " + in_quotes(text) +
                       " is not key=value; write parameters as in 'wnaf:w=5'");
    }
    spec.set(pair.substr(0, equals), pair.substr(equals + 1));
  }
  return spec;
}

Shape made_for(const AlgorithmSpec& spec) {
  if (spec.is_auto()) return Shape::variable_base;
  return spec.algorithm->shape_of ? spec.algorithm->shape_of(spec) : spec.algorithm->made_for;
}

AlgorithmSpec complete(AlgorithmSpec spec, const Setting& setting) {
  for (const Parameter& parameter : spec.algorithm->parameters) {
    spec.values.try_emplace(parameter.name, parameter.fallback);
  }
  if (spec.algorithm->choose) spec.algorithm->choose(spec, setting);
  return spec;
}

}  // namespace ecbench
