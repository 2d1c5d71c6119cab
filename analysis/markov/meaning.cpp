#include "analysis/markov/meaning.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

namespace ecbench::markov {

void Meaning::include(const Pieces& pieces) {
  constexpr std::size_t most_patterns = 2;
  const auto fits = [](const std::string& a, const std::string& b) {
    const auto is_value = [](const std::string& piece) {
      return piece.find_first_not_of("0123456789-/*?") == std::string::npos;
    };
    return a == b || (is_value(a) && is_value(b));
  };
  for (Pieces& pattern : patterns_) {
    if (!std::ranges::equal(pattern, pieces, fits)) continue;
    for (std::size_t i = 0; i < pieces.size(); ++i) {
      if (pattern[i] != pieces[i]) pattern[i] = '?';
    }
    return;
  }
  if (patterns_.size() < most_patterns) return patterns_.push_back(pieces);
  has_more_ = true;
}

void Meaning::merge(const Meaning& other) {
  for (const Pieces& pieces : other.patterns_) include(pieces);
  has_more_ = has_more_ || other.has_more_;
}

Meaning Meaning::joined(const std::string& between, const Meaning& other) const {
  Meaning both;
  both.patterns_.clear();
  both.has_more_ = has_more_ || other.has_more_;
  for (const Pieces& first : patterns_) {
    for (const Pieces& second : other.patterns_) {
      Pieces pieces = first;
      if (!first.empty() && !second.empty()) pieces.push_back(between);
      pieces.insert(pieces.end(), second.begin(), second.end());
      both.include(pieces);
    }
  }
  return both;
}

std::string Meaning::text() const {
  std::vector<std::string> texts;
  for (const Pieces& pattern : patterns_) texts.push_back(fmt::to_string(fmt::join(pattern, "")));
  if (has_more_) texts.emplace_back("others");
  return fmt::to_string(fmt::join(texts, " | "));
}

std::vector<std::string> distinct_names(const std::vector<Meaning>& meanings) {
  std::vector<std::string> names;
  std::map<std::string, int> uses, given;
  for (const Meaning& meaning : meanings) ++uses[names.emplace_back(meaning.text())];
  for (std::string& name : names) {
    if (uses[name] > 1) name += fmt::format(" ({})", ++given[name]);
  }
  return names;
}

}  // namespace ecbench::markov
