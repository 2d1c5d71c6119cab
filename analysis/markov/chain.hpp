// What a recoding does far from the ends of long scalars: a Markov chain, one step a position.
#pragma once

#include "analysis/markov/automaton.hpp"
#include "analysis/markov/linear.hpp"

namespace ecbench::markov {

struct Transition {
  int from;
  int to;
  int label;
  Fraction probability;
};

class Chain {
 public:
  /// Throws NoChain.
  Chain(const Automaton& automaton, int scalars);

  /// The end from which it reads the digits.
  [[nodiscard]] From from() const { return from_; }
  [[nodiscard]] const std::vector<Transition>& transitions() const { return transitions_; }
  [[nodiscard]] const std::vector<Fraction>& stationary() const { return stationary_; }
  /// Of the states, where the automaton has their meanings.
  [[nodiscard]] const std::vector<std::string>& names() const { return names_; }

  /// The limits of the mean and the variance of the sum of the labels, per step.
  [[nodiscard]] Fraction mean_rate() const;
  [[nodiscard]] Fraction variance_rate() const;

  /// That the labels of consecutive steps each have the bits of their mask.
  [[nodiscard]] Fraction probability(const std::vector<int>& masks) const;

 private:
  From from_;
  std::vector<Transition> transitions_;
  std::vector<Fraction> stationary_;
  std::vector<std::string> names_;
};

}  // namespace ecbench::markov
