// The questions that are put to a recoding's model. All throw NoChain.
#pragma once

#include <optional>
#include <string_view>

#include "analysis/markov/chain.hpp"
#include "core/recode/views/recoding.hpp"

namespace ecbench::markov {

/// The automaton whose labels are the weight of each column, or with `joint` 1 for a non-zero one.
Automaton weight_automaton(const Recoding& recoding, bool joint = false, bool exact_length = false);

/// The smallest model that is right far from the ends of long scalars, and its chain of weights.
Model long_run_model(const Recoding& recoding);
Chain weight_chain(const Recoding& recoding, bool joint = false, bool named = false);

/// Consecutive digits of each scalar, as AnalysisRequest::patterns spells them.
class Pattern {
 public:
  static constexpr std::size_t max_columns = 16;

  /// Throws InputError.
  Pattern(std::string_view text, int scalars);

  struct Probabilities {
    Fraction at_a_position;
    /// Of one column, among the steps of a scan that takes a whole window in one step.
    std::optional<Fraction> among_steps;
  };
  [[nodiscard]] Probabilities probabilities(const Model& model) const;

 private:
  struct Digit {
    enum class Kind { exactly, non_zero, any } kind;
    int value = 0;

    [[nodiscard]] bool matches(int digit) const;
  };

  static std::vector<Digit> parse_row(std::string_view text);
  /// Bit i is set where column i of the row, from the left, matches the digit.
  [[nodiscard]] int matches(std::size_t row, int digit) const;

  std::vector<std::vector<Digit>> rows_;
};

}  // namespace ecbench::markov
