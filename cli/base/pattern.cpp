#include "cli/base/pattern.hpp"

#include <regex>

#include "core/base/errors.hpp"
#include "core/base/names.hpp"

namespace ecbench {
namespace {

// The library recurses once for each character, of the expression and of what it is matched with.
constexpr std::size_t max_pattern_bytes = 2000, max_subject_bytes = 8000;

const std::string& checked(const std::string& text, std::size_t limit) {
  if (text.size() <= limit) return text;
  throw InputError(in_quotes(text) + " is longer than the limit of " + std::to_string(limit) +
                   " bytes");
}

}  // namespace

struct Pattern::Compiled : std::regex {
  using std::regex::regex;
};

Pattern::Pattern(const std::string& text) {
  try {
    compiled_ = std::make_shared<Compiled>(checked(text, max_pattern_bytes),
                                           std::regex::icase | std::regex::nosubs);
  } catch (const std::regex_error& error) {
    throw InputError(in_quotes(text) + " is not a regular expression: " + error.what());
  }
}

bool Pattern::occurs_in(const std::string& text) const {
  return std::regex_search(checked(text, max_subject_bytes), *compiled_);
}

bool Pattern::matches_all_of(const std::string& text) const {
  return std::regex_match(checked(text, max_subject_bytes), *compiled_);
}

}  // namespace ecbench
