// What a few real multiplications tell of a candidate, where no estimate does.
#pragma once

#include <map>

#include "analysis/subjects/inputs.hpp"
#include "core/engine/multiplier.hpp"
#include "core/engine/prices.hpp"

namespace ecbench {

/// Its figures are in field products.
class Sampler {
 public:
  /// `blank` gives the curve, the target and the seed.
  explicit Sampler(const Cell& blank);

  /// The counted operations of a cell that is no long sum, and its recoding.
  [[nodiscard]] double products(const Cell& cell, const Prices& prices) const;
  /// The recoding alone, timed more carefully. That of a long sum is scaled from one term.
  [[nodiscard]] double recoding(const Cell& cell) const;

 private:
  [[nodiscard]] double recoding(Multiplier& multiplier, std::size_t samples) const;
  void fill_tables(Multiplier& multiplier) const;
  [[nodiscard]] const Inputs& inputs_for(const Multiplier& multiplier) const;

  Cell blank_;
  mutable std::map<CurvePtr, Inputs> inputs_;  ///< for each model of the curve
  double mul_seconds_ = 0;                     ///< 0 for a target, whose recoding is left out
};

}  // namespace ecbench
