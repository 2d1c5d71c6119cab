// Which digit causes each operation of a traced run, from what its method reported.
#pragma once

#include "core/trace/ledger.hpp"

namespace ecbench {

struct DigitCause {
  /// One for each scalar that has a digit there; none where no digit is the cause.
  std::vector<Integer> digits;
  std::optional<int> position;
};

/// One for each of the ledger's operations. Where no digit was reported, an entry that is added
/// from a table stands for one.
std::vector<DigitCause> causes_of(const Ledger& ledger);

}  // namespace ecbench
