#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "core/kernel/base/scalar.hpp"
#include "core/recode/model.hpp"

namespace ecbench {

/// One row for each scalar that the main loop works on, least significant digit first, all of one
/// length and with no leading column of zeros. A window's digit stands at its lowest bit.
using DigitRows = std::vector<std::vector<std::int32_t>>;

/// Leaves every recoder a limb of zeros to look ahead into.
inline constexpr int max_recoded_bits = max_field_bits + limb_bits;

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

  [[nodiscard]] virtual Weight weight(const DigitRows& rows) const;

  /// Weight::terms of the digits of these scalars. It may leave anything in `scratch`.
  [[nodiscard]] virtual int terms(const Scalar& k, const Scalar& l, DigitRows& scratch) const {
    digits(k, l, scratch);
    return weight(scratch).terms;
  }

  /// Whether scalars must be below the order of the curve that it was made for. Otherwise any of
  /// up to `max_recoded_bits` will do.
  [[nodiscard]] virtual bool needs_curve() const { return true; }

  /// The same digits as finite-state passes, for exact analysis. Throws NoChain.
  [[nodiscard]] virtual Model model() const;

  /// For a scan that joins the digits of another recoding into windows, that recoding.
  [[nodiscard]] virtual std::unique_ptr<Recoding> before_windows() const { return nullptr; }

  /// The number of positions after which its windows line up again.
  [[nodiscard]] virtual int period() const { return 1; }
};

/// A recoding in radix 2 that knows nothing of curves.
class BinaryRecoding : public Recoding {
 public:
  [[nodiscard]] bool needs_curve() const final { return false; }
};

/// Two one-scalar recodings as one of k and l, each digit a term of its own.
std::unique_ptr<Recoding> side_by_side(std::unique_ptr<Recoding> of_k,
                                       std::unique_ptr<Recoding> of_l);

/// Pads the rows to one length, and drops leading columns of zeros.
void trim(DigitRows& rows);

}  // namespace ecbench
