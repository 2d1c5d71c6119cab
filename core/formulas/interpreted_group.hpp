#pragma once

#include "core/formulas/choice.hpp"

namespace ecbench::formulas {

/// Compiles checked formulas, and makes in the arena the groups of core/kernel/programs that run
/// them.
struct Interpreter {
  /// `exact` has the system's variables as its accumulator. So has `entries`, and also the entries
  /// of the mixed addition, if there is one.
  [[nodiscard]] const Group& group(const Group& exact, const Group& entries,
                                   bool multiplies_in_steps, const ConstantTime* complete) const;
  /// The same group, whose points keep what the addition computes from them alone, if anything.
  [[nodiscard]] const Group& readding(const Group& inner) const;

  /// For complete projective formulas. Null where `jacobian` is not constant time.
  [[nodiscard]] const ConstantTime* complete_operations(const Group& jacobian) const;
  [[nodiscard]] const Group& ladder(const Group& xz) const;

  const Resolved& resolved;
  const ElementLayout& layout;
  Arena& arena;
  Tally* tally;
};

}  // namespace ecbench::formulas
