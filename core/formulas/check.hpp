// Formulas against the reference's affine law.
#pragma once

#include "core/formulas/formula.hpp"

namespace ecbench::formulas {

/// What a right formula does beside the general case.
struct Behaviour {
  /// The assumptions on its operands that those of a multiplication do not meet; or empty.
  std::string restriction;
  std::optional<bool> unified;  ///< of an addition: whether it doubles too
  /// It gives a wrong point for equal or opposite operands, and none of its divisors shows that.
  bool misleads = false;
};

/// Throws Unsupported.
Cost cost_of(const Builder& builder, const Formula& formula, Operation operation);

/// Tries formulas on seeded points of the subgroup, each in a random one of its representations.
class Checker {
 public:
  /// The builder outlives it.
  explicit Checker(const Builder& builder);

  /// Throws CheckFailed for a wrong formula, and Unsupported.
  [[nodiscard]] Behaviour check(const Formula& formula, Operation operation) const;

  /// The negation that only changes the signs and the order of the variables, if there is one.
  [[nodiscard]] FormulaPtr simple_negation() const;

 private:
  struct Sample {
    ExactPoint p, q, minus_p, twice, thrice, fivefold, sum, difference;
  };
  class Examination;

  const Builder& builder_;
  std::vector<Sample> samples_;
};

}  // namespace ecbench::formulas
