#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/base/limbs.hpp"

namespace ecbench {

/// One row for each scalar that the main loop works on, least significant digit first, all of one
/// length and with no leading column of zeros. A window's digit stands at its lowest bit.
using DigitRows = std::vector<std::vector<std::int32_t>>;

struct Weight {
  int terms = 0;    ///< non-zero terms that the main loop consumes
  int columns = 0;  ///< positions with any non-zero digit
};

/// An algorithm's digits, for showing and for statistics. It calls the same pure functions as the
/// algorithm's timed code. Threads may share one.
class Recoding {
 public:
  virtual ~Recoding() = default;

  /// 1 or 2.
  [[nodiscard]] virtual int scalars() const { return 1; }

  /// Whether a whole column is one term, as in Shamir's trick, or each digit is.
  [[nodiscard]] virtual bool adds_columns() const { return false; }

  /// What one position is worth: a number, or a word such as `tau`.
  [[nodiscard]] virtual std::string radix() const { return "2"; }

  /// Replaces `rows`, reusing their storage. `l` is ignored by a one-scalar recoding.
  virtual void digits(const Scalar& k, const Scalar& l, DigitRows& rows) const = 0;

  [[nodiscard]] Weight weight(const DigitRows& rows) const;
};

/// Pads the rows to one length, and drops leading columns of zeros.
void trim(DigitRows& rows);

}  // namespace ecbench
