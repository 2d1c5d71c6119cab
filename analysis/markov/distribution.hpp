// The exact distribution of the weight at one length.
#pragma once

#include "analysis/markov/automaton.hpp"
#include "analysis/markov/linear.hpp"

namespace ecbench::markov {

struct Distribution {
  std::vector<mpz_class> counts;  ///< of scalars, by weight; the last is not zero
  mpz_class total;

  [[nodiscard]] Fraction probability(std::size_t weight) const;
  [[nodiscard]] Fraction mean() const;
  [[nodiscard]] Fraction variance() const;
  [[nodiscard]] int least() const;
  [[nodiscard]] int most() const { return static_cast<int>(counts.size()) - 1; }
};

/// Counts the paths that read `bits` columns, by the sum of their labels.
Distribution count_paths(const Automaton& automaton, int scalars, int bits);

}  // namespace ecbench::markov
