// Which digit causes each operation of a traced run. No method says so: it is read off the way in
// which the operation's result goes into the answer.
#pragma once

#include "core/recode/views/recoding.hpp"
#include "core/trace/ledger.hpp"

namespace ecbench {

struct DigitCause {
  std::vector<Integer>
      digits;  ///< one for each row of the recoding; none where no digit is the cause
  std::optional<int> position;
};

/// One for each of the ledger's operations. `recoding` made `rows` of the scalars; it is null, and
/// they are empty, where the algorithm has no digits for this sum.
std::vector<DigitCause> causes_of(const Ledger& ledger, const Recoding* recoding,
                                  const DigitRows& rows);

}  // namespace ecbench
