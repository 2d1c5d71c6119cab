// A regular expression of the user's. <regex> is slow to compile, so it stays behind this class.
#pragma once

#include <memory>
#include <string>

namespace ecbench {

/// ECMAScript syntax, in any letter case. Every member throws InputError for a text that is too
/// long.
class Pattern {
 public:
  /// Throws InputError unless `text` is a regular expression.
  explicit Pattern(const std::string& text);

  [[nodiscard]] bool occurs_in(const std::string& text) const;
  [[nodiscard]] bool matches_all_of(const std::string& text) const;

 private:
  struct Compiled;
  std::shared_ptr<const Compiled> compiled_;
};

}  // namespace ecbench
