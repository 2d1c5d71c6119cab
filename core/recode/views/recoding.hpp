#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/recode/model.hpp"

namespace ecbench {

/// One row for each scalar that the main loop works on, least significant digit first, all of one
/// length and with no leading column of zeros. A window's digit stands at its lowest bit.
using DigitRows = std::vector<std::vector<std::int32_t>>;

inline constexpr int max_recoded_bits = max_field_bits + 64;

/// What Recoding::radix says where that varies.
inline constexpr const char* mixed_radix = "mixed";

struct Weight {
  int additions = 0;  ///< of table entries, in the main loop
  int columns = 0;    ///< positions with any non-zero digit
};

/// An algorithm's digits, for showing and for statistics. It calls the same pure functions as the
/// algorithm's timed code. Threads may share one.
class Recoding {
 public:
  virtual ~Recoding() = default;

  /// How many it takes.
  [[nodiscard]] virtual int scalars() const { return 1; }

  /// Whether a whole column is one addition, as in Shamir's trick, or each digit is.
  [[nodiscard]] virtual bool adds_columns() const { return false; }

  /// What one position is worth: a number, or a word such as `tau`.
  [[nodiscard]] virtual std::string radix() const { return "2"; }

  /// Empty unless the radix varies. For each position of the digits of k, how many times as much
  /// the next one up is worth. Least significant first.
  [[nodiscard]] virtual std::vector<int> radices(const ScalarsIn& /*k*/) const { return {}; }

  /// Where k has an addition chain in place of digits: its steps, as a script spells them.
  [[nodiscard]] virtual std::optional<std::string> chain(const ScalarsIn& /*k*/) const {
    return std::nullopt;
  }

  /// Says that the scalars of these sums will be asked about, for a recoding that answers many at
  /// once far sooner than one by one.
  virtual void foresee(const ScalarsIn& /*k*/) const {}

  /// Replaces `rows`, reusing their storage.
  virtual void digits(const ScalarsIn& k, DigitRows& rows) const = 0;

  [[nodiscard]] virtual Weight weight(const DigitRows& rows) const;

  /// Weight::additions of the digits of these scalars. It may leave anything in `scratch`.
  [[nodiscard]] virtual int additions(const ScalarsIn& k, DigitRows& scratch) const {
    digits(k, scratch);
    return weight(scratch).additions;
  }

  /// Whether scalars must be below the order of the curve that it was made for. Otherwise any of
  /// up to `max_recoded_bits` will do.
  [[nodiscard]] virtual bool needs_curve() const { return true; }

  /// The same digits as finite-state passes, for exact analysis. Throws NoChain.
  [[nodiscard]] virtual Model model() const;

  /// A smaller model, where there is one, that is right only far from the ends of long scalars.
  [[nodiscard]] virtual std::optional<Model> long_run_model() const { return std::nullopt; }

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

/// A recoding for a sum, from two of one scalar: `leading` for each of the shape's leading terms,
/// above `rest` for each of the others. Each digit is an addition of its own.
std::unique_ptr<Recoding> stacked(std::unique_ptr<Recoding> leading, std::unique_ptr<Recoding> rest,
                                  Shape shape = Shape::double_scalar);

/// Pads the rows to one length, and drops leading columns of zeros.
void trim(DigitRows& rows);

}  // namespace ecbench
