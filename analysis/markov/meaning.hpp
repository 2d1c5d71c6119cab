// What the states of an automaton mean to a reader.
#pragma once

#include <string>
#include <vector>

namespace ecbench::markov {

/// The states of a recoder that were merged into one, as a few patterns.
class Meaning {
 public:
  /// As Pass::meaning gives them. Words start with a letter or a mark, and values with anything
  /// else.
  using Pieces = std::vector<std::string>;

  explicit Meaning(Pieces pieces = {}) : patterns_{std::move(pieces)} {}

  /// Widens it to cover `other` too, with `?` for each value that differs.
  void merge(const Meaning& other);

  /// This and then `other`, with `between` them unless one says nothing.
  [[nodiscard]] Meaning joined(const std::string& between, const Meaning& other) const;

  [[nodiscard]] std::string text() const;

 private:
  void include(const Pieces& pieces);
  /// Merges the nearest patterns, until at most so many are left and none differ in just one value.
  void condense(std::size_t most);

  std::vector<Pieces> patterns_;
  bool has_more_ = false;
};

/// The text of each, with a number after those that would be the same.
std::vector<std::string> distinct_names(const std::vector<Meaning>& meanings);

}  // namespace ecbench::markov
