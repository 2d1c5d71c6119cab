// A recoding as a labelled graph, with one path for each choice of scalars.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "analysis/markov/meaning.hpp"
#include "core/recode/model.hpp"

namespace ecbench::markov {

inline constexpr std::size_t max_raw_states = 300'000;
inline constexpr std::size_t max_merged_states = 2'000;

/// One column of digits.
struct Edge {
  int from;
  int to;
  int label;
  bool padding;         ///< it lies beyond an end of the scalars, and reads none of their bits
  std::uint64_t count;  ///< how many parallel edges it stands for

  auto operator<=>(const Edge&) const = default;
};

/// The paths from an initial to a final state with n edges that are not padding match the n-bit
/// scalars one to one. That holds for the reversed graph too, which is how a scan from the left is
/// composed with a recoder from the right. Padding comes only at a path's ends.
struct Automaton {
  From from = From::right;
  std::vector<std::uint64_t> initial;  ///< by state, with multiplicity
  std::vector<std::uint64_t> final;
  std::vector<Edge> edges;
  std::vector<Meaning> meanings;  ///< by state, where they were asked for

  [[nodiscard]] int size() const { return static_cast<int>(initial.size()); }
  int add_state();
  [[nodiscard]] std::vector<std::vector<Edge>> edges_by_state() const;
};

Automaton reversed(Automaton automaton);

/// Merges states with the same future, and states with the same past, until none are left.
Automaton merged(Automaton automaton);

/// What a question needs to know of each column. The coarser, the more states merge.
struct Labelling {
  std::function<int(std::size_t lane, int symbol)> of_symbol;
  /// For a model of two lanes.
  std::function<int(int, int)> combine;
  bool needs_alignment = true;
  bool needs_meanings = false;
};

/// With `exact_length`, every scalar has its top bit set. Throws ChainTooLarge.
Automaton build_automaton(const Model& model, int scalars, bool exact_length,
                          const Labelling& labelling);

}  // namespace ecbench::markov
