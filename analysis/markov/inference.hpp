// The chain of a recoding whose rule is not known, learnt from the weights of its answers.
//
// For a finite-state recoder, the rise in weight on one more bit of the scalar is the output of a
// Mealy machine. This learns that machine by Angluin's algorithm (1987), with Rivest and
// Schapire's search (1993) for the suffix that a wrong guess has missed.
#pragma once

#include <vector>

#include "analysis/markov/automaton.hpp"
#include "core/recode/views/recoding.hpp"

namespace ecbench::markov {

inline constexpr std::size_t max_inferred_states = 400;

/// Columns of bits in the order in which a machine reads them: a bit of k, plus twice one of l.
using Word = std::vector<std::uint8_t>;

/// State 0 is the start.
struct InferredMachine {
  struct Move {
    int to;
    int rise;  ///< of the weight, which may also fall
  };

  From from;
  int scalars;
  int weight_of_zero = 0;
  std::vector<std::vector<Move>> moves;  ///< by state and column
  std::vector<Word> paths;               ///< a short word that leads to each state
  /// The scalars whose weights it foretold after its last change. That is evidence, and no proof.
  std::size_t checked_on = 0;

  /// As `weight_automaton` makes one of a model. Throws ChainTooLarge.
  [[nodiscard]] Automaton automaton(bool exact_length, bool named) const;
};

/// Asks about scalars of up to `most_bits`, read from the right and then from the left. With
/// `joint` the weight is that of columns. Throws ChainTooLarge when no machine is found.
InferredMachine infer_machine(const Recoding& recoding, bool joint, int most_bits);

}  // namespace ecbench::markov
