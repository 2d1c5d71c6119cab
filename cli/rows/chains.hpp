// A row's Markov chain, as a graph that can be explained.
#pragma once

#include <string>
#include <vector>

#include "cli/rows/query.hpp"

namespace ecbench {

struct ChainStep {
  std::size_t from, to;
  std::string probability;
  double weight;
};

/// The transitions of the record in `field::chain`, less any that name no state.
std::vector<ChainStep> steps_of_chain(const Row& chain);

/// Of a row, or of its chain, whose steps then read bits and raise the weight, and tell nothing of
/// the digits.
inline bool is_inferred(const Row& row) {
  return row.get(field::derivation) == Derivation::inferred;
}

/// What tables and diagrams call the state of this number.
inline std::string state_label(std::size_t state) { return "S" + std::to_string(state); }

/// What a state comes to, whatever the recoder holds there.
struct StateOutlook {
  std::string now;   ///< the digit that it writes: `zero`, `non-zero`, or either
  std::string next;  ///< when the next non-zero digit comes, where something is known of that

  [[nodiscard]] std::string text() const { return next.empty() ? now : now + ", " + next; }
};

/// One for each state.
std::vector<StateOutlook> outlooks_of_chain(const Row& chain);

}  // namespace ecbench
