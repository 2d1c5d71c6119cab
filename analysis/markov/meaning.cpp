#include "analysis/markov/meaning.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

namespace ecbench::markov {

namespace {

constexpr std::size_t most_kept = 12, most_shown = 4, unlike = SIZE_MAX;

/// How many values differ. Patterns of different words are `unlike`.
std::size_t distance(const Meaning::Pieces& a, const Meaning::Pieces& b) {
  const auto is_value = [](const std::string& piece) {
    return piece.find_first_not_of("0123456789-/*?") == std::string::npos;
  };
  if (a.size() != b.size()) return unlike;
  std::size_t count = 0;
  for (std::size_t i = 0; i < a.size(); ++i) {
    if (a[i] == b[i]) continue;
    if (!is_value(a[i]) || !is_value(b[i])) return unlike;
    ++count;
  }
  return count;
}

}  // namespace

void Meaning::condense(std::size_t most) {
  while (patterns_.size() > 1) {
    std::size_t least = unlike, kept = 0, dropped = patterns_.size() - 1;
    for (std::size_t j = 1; j < patterns_.size(); ++j) {
      for (std::size_t i = 0; i < j; ++i) {
        const std::size_t apart = distance(patterns_[i], patterns_[j]);
        if (apart < least) std::tie(least, kept, dropped) = std::tuple(apart, i, j);
      }
    }
    if (patterns_.size() <= most && least > 1) return;
    has_more_ = has_more_ || least == unlike;
    for (std::size_t i = 0; least != unlike && i < patterns_[kept].size(); ++i) {
      if (patterns_[kept][i] != patterns_[dropped][i]) patterns_[kept][i] = '?';
    }
    patterns_.erase(patterns_.begin() + static_cast<std::ptrdiff_t>(dropped));
  }
}

void Meaning::include(const Pieces& pieces) {
  const auto covers = [&](const Pieces& pattern) {
    return std::ranges::equal(pattern, pieces, [](auto& a, auto& b) { return a == b || a == "?"; });
  };
  if (std::ranges::any_of(patterns_, covers)) return;
  patterns_.push_back(pieces);
  condense(most_kept);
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
  Meaning brief = *this;
  brief.condense(most_shown);
  std::ranges::sort(brief.patterns_);
  std::vector<std::string> texts;
  for (const Pieces& pattern : brief.patterns_)
    texts.push_back(fmt::to_string(fmt::join(pattern, "")));
  if (brief.has_more_) texts.emplace_back("others");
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
