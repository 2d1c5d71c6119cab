#include "analysis/advice/parameters.hpp"

#include <sstream>

#include "core/base/errors.hpp"

namespace ecbench {

bool accepts(const Parameter& parameter, const std::string& value) {
  try {
    return parameter.canonical(value) == value;
  } catch (const InputError&) {
    return false;
  }
}

std::vector<std::string> accepted_integers(const Parameter& parameter, int most) {
  std::vector<std::string> values;
  for (int i = 0; i <= most; ++i) {
    if (accepts(parameter, std::to_string(i))) values.push_back(std::to_string(i));
  }
  return values;
}

std::vector<std::string> accepted_words(const Parameter& parameter) {
  std::vector<std::string> values;
  std::istringstream words(parameter.range);
  for (std::string word; words >> word;) {
    std::erase(word, ',');
    if (word != "auto" && accepts(parameter, word)) values.push_back(word);
  }
  return values;
}

}  // namespace ecbench
