// Digits in any radix B, as the M-ary method of wu2025 takes them, and its choice of B.
#pragma once

#include "core/curve/curve.hpp"
#include "core/recode/recoding.hpp"

namespace ecbench {

/// d rows of B = ceil(range^(1/d)) multiples, where the range is n, or 2^64 n when blinded.
class RadixDigits {
 public:
  /// Throws Unsupported when B passes 2^31.
  RadixDigits(const Curve& curve, int rows, bool blinded);

  [[nodiscard]] int rows() const { return rows_; }
  [[nodiscard]] std::uint32_t radix() const { return radix_; }

  /// Writes the `rows` digits of k, or of k + blinding * n when blinded, from the lowest up.
  void recode(const Scalar& k, Limb blinding, std::int32_t* digits) const;

 private:
  Scalar order_;
  int rows_;
  bool blinded_;
  std::uint32_t radix_;
  std::size_t limbs_;
  int digits_per_limb_ = 1;
  Limb limb_radix_;  ///< B to that power
};

/// wu2025 Alg. 3: ceil(ln p / (W(batch / e) + 1)), with Lambert's W.
int lambert_rows(const Curve& curve, std::size_t batch, bool blinded);

/// The least d that minimises d (B + batch), which the formula above misses for most batches.
int best_rows(const Curve& curve, std::size_t batch, bool blinded);

/// wu2025 eq. 38, read as B = e: ceil(ln p).
int natural_rows(const Curve& curve);

/// With `by_bits`, each set bit of a digit is a term.
std::unique_ptr<Recoding> radix_recoding(const RadixDigits& digits, bool by_bits);

}  // namespace ecbench
