// Groups that run checked formulas as programs.
//
// A program gives up on an operand that may be the neutral element, and on a result that has a zero
// divisor. An exact group then does that one operation, as it does those that have no formula.
#pragma once

#include "core/formulas/choice.hpp"

namespace ecbench::formulas {

struct Underlying {
  GroupPtr exact;         ///< has the system's variables as its accumulator
  GroupPtr entries;       ///< the same, and also its entries if there is a mixed addition
  bool triples_in_steps;  ///< without a formula: by a doubling and an addition, and not by `exact`
  GroupPtr jacobian;      ///< only for complete projective formulas: see CompleteOperations
  Tally* tally;
};

GroupPtr interpreted_group(const Resolved& resolved, Underlying underlying);

/// For (X, Z), over the compiled `xz` group.
GroupPtr interpreted_ladder(const Resolved& resolved, GroupPtr exact, Tally* tally);

}  // namespace ecbench::formulas
