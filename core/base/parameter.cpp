#include "core/base/parameter.hpp"

#include <algorithm>
#include <cctype>
#include <utility>

#include "core/base/errors.hpp"
#include "core/base/integer.hpp"
#include "core/base/names.hpp"

namespace ecbench {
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

/// The spellings of the values that are neither numbers nor free text.
std::vector<std::string> spelled_words(const Parameter& parameter) {
  std::vector<std::string> all;
  if (parameter.type == Parameter::Type::flag) all = {"true", "false"};
  for (const Word& word : parameter.words) all.push_back(word.text);
  return all;
}

const Word* find_word(const Parameter& parameter, std::string_view text) {
  const auto found = std::ranges::find(parameter.words, text, &Word::text);
  return found == parameter.words.end() ? nullptr : &*found;
}

Parameter with_automatic(Parameter parameter) {
  if (parameter.fallback == ParameterValue(automatic)) parameter.words.push_back(automatic);
  return parameter;
}

}  // namespace

std::string text_of(const ParameterValue& value) {
  if (const bool* flag = std::get_if<bool>(&value)) return *flag ? "true" : "false";
  if (const int* number = std::get_if<int>(&value)) return std::to_string(*number);
  return std::get<Word>(value).text;
}

std::string Parameter::range() const {
  if (type == Type::path) return "a path";
  if (type == Type::formula) return grammar;
  std::vector<std::string> forms = spelled_words(*this);
  if (type == Type::integer) {
    forms.insert(forms.begin(), std::to_string(least) + " to " + std::to_string(most));
  }
  return alternatives(forms);
}

std::vector<ParameterValue> Parameter::values() const {
  if (type == Type::flag) return {true, false};
  std::vector<ParameterValue> all;
  for (int i = least; type == Type::integer && i <= most; ++i) all.emplace_back(i);
  for (const Word& word : words) {
    if ((type == Type::choice || type == Type::formula) && word != automatic)
      all.emplace_back(word);
  }
  return all;
}

ParameterValue Parameter::parse(std::string_view typed) const {
  if (type == Type::path) return Word{std::string(trimmed(typed))};
  const std::string text = without_spaces(typed), lower = lower_case(text);
  if (type == Type::formula) return parser(text);
  if (const Word* word = find_word(*this, lower)) return *word;
  if (type == Type::integer) {
    if (lower.empty() || lower[0] < 'a')
      return static_cast<int>(parse_integer_in(text, least, most));
    throw InputError(in_quotes(text) + " is not an integer: it must be from " + range());
  }
  if (type == Type::flag) {
    if (lower == "true" || lower == "yes" || lower == "on" || lower == "1") return true;
    if (lower == "false" || lower == "no" || lower == "off" || lower == "0") return false;
  }
  throw InputError(unknown_name("value", text, spelled_words(*this)));
}

Parameter flag_parameter(std::string name, ParameterValue fallback, std::string description) {
  return with_automatic(
      {std::move(name), std::move(description), Parameter::Type::flag, std::move(fallback)});
}

Parameter integer_parameter(std::string name, int least, int most, ParameterValue fallback,
                            std::string description, std::vector<Word> words) {
  return with_automatic({std::move(name), std::move(description), Parameter::Type::integer,
                         std::move(fallback), least, most, std::move(words)});
}

Parameter choice_parameter(std::string name, std::vector<Word> choices, const std::string& fallback,
                           std::string description) {
  Parameter choice =
      with_automatic({std::move(name), std::move(description), Parameter::Type::choice,
                      Word{fallback}, 0, 0, std::move(choices)});
  choice.fallback = *find_word(choice, fallback);
  return choice;
}

std::string Arguments::text() const {
  std::string spelled = name();
  char separator = ':';
  const auto append = [&](const std::string& key, const std::string& value) {
    spelled += std::exchange(separator, ',') + key + "=" + value;
  };
  for (const Parameter& parameter : parameters_) {
    if (has(parameter.name)) append(parameter.name, text_of(values_.at(parameter.name)));
  }
  for (const auto& [key, value] : undeclared_) append(key, value);
  return spelled;
}

const Parameter& Arguments::declared(std::string_view key) const {
  if (parameters_.empty()) {
    throw InputError(name() + " has no parameters, but was given " + in_quotes(key));
  }
  const std::string typed = without_spaces(key);
  const auto found = std::ranges::find(parameters_, lower_case(typed), &Parameter::name);
  if (found != parameters_.end()) return *found;
  std::vector<std::string> names;
  for (const Parameter& parameter : parameters_) names.push_back(parameter.name);
  throw InputError(unknown_name(name() + " parameter", typed, names));
}

std::string Arguments::subject(const Parameter& parameter) const {
  return name() + " parameter '" + parameter.name + "'";
}

void Arguments::parse_undeclared(const std::string& key, std::string_view value) {
  const std::string subject = name() + " parameter " + in_quotes(key);
  const auto is_in_name = [](unsigned char c) {
    return std::isalnum(c) != 0 || c == '_' || c == '-';
  };
  if (key.empty() || !std::ranges::all_of(key, is_in_name)) {
    throw InputError(subject + ": a name has only letters, digits, _ and -");
  }
  if (value.find_first_of(std::string_view(",\n\0", 3)) != std::string_view::npos) {
    throw InputError(subject + ": " + in_quotes(value) + " may hold no comma and no line break");
  }
  if (!undeclared_.emplace(key, value).second) throw InputError(subject + " is given twice");
}

void Arguments::parse(std::string_view key, std::string_view typed) {
  if (open_ &&
      std::ranges::count(parameters_, lower_case(without_spaces(key)), &Parameter::name) == 0) {
    return parse_undeclared(std::string(trimmed(key)), trimmed(typed));
  }
  const Parameter& parameter = declared(key);
  if (has(parameter.name)) throw InputError(subject(parameter) + " is given twice");
  try {
    values_[parameter.name] = parameter.parse(typed);
  } catch (const InputError& error) {
    throw InputError(subject(parameter) + ": " + error.what());
  }
}

void Arguments::parse_list(std::string_view text) {
  for (std::size_t end = text.find(':'); end != std::string_view::npos;) {
    const std::size_t start = end + 1;
    end = text.find(',', start);
    const std::string_view pair = trimmed(text.substr(start, end - start));
    if (pair.empty()) continue;
    const std::size_t equals = pair.find('=');
    if (equals == std::string_view::npos) {
      throw InputError(in_quotes(pair) + " in " + in_quotes(text) +
                       " is not key=value; write parameters as in 'wnaf:w=5'");
    }
    parse(pair.substr(0, equals), pair.substr(equals + 1));
  }
}

void Arguments::set(const std::string& key, const ParameterValue& value) {
  const Parameter& parameter = declared(key);
  const int* const number = std::get_if<int>(&value);
  if (number != nullptr && (*number < parameter.least || *number > parameter.most)) {
    throw InputError(subject(parameter) + ": " + in_quotes(text_of(value)) +
                     " is out of range: it must be from " + std::to_string(parameter.least) +
                     " to " + std::to_string(parameter.most));
  }
  const Word* const word = std::get_if<Word>(&value);
  const Word* const with_meaning = word != nullptr ? find_word(parameter, word->text) : nullptr;
  values_[parameter.name] = with_meaning != nullptr ? *with_meaning : value;
}

void Arguments::choose(const std::string& key, const ParameterValue& value) {
  if (is(key, automatic)) set(key, value);
}

void Arguments::fill_defaults() {
  for (const Parameter& parameter : parameters_) {
    if (parameter.spelled_at_default) values_.try_emplace(parameter.name, parameter.fallback);
  }
}

bool Arguments::is(const std::string& key, const ParameterValue& value) const {
  const auto found = values_.find(key);
  return found != values_.end() && found->second == value;
}

bool Arguments::includes(const Arguments& other) const {
  return std::ranges::includes(undeclared_, other.undeclared_) &&
         std::ranges::all_of(other.values_,
                             [&](const auto& entry) { return is(entry.first, entry.second); });
}

std::string owner_name(std::string_view what, std::string_view text,
                       const std::vector<std::string>& names) {
  return match_name(what, without_spaces(text.substr(0, text.find(':'))), names);
}

}  // namespace ecbench
