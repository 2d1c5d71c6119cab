#pragma once

#include "core/curve/curve.hpp"
#include "core/recode/recoding.hpp"

namespace ecbench {

struct SignedScalar {
  Scalar magnitude;
  bool negative = false;
};

/// Writes k as k0 + k1 * eigenvalue mod n with both about as small as the root of n, by rounding
/// to the lattice of pairs that come to zero. That is the GLV split, and for the Frobenius map it
/// is Solinas's reduction modulo (tau^m - 1) / (tau - 1).
class Lattice {
 public:
  Lattice(const Integer& n, const Endomorphism& map);

  /// No half's magnitude has more bits.
  [[nodiscard]] int half_bits() const { return half_bits_; }
  [[nodiscard]] std::size_t half_limbs() const { return limbs_for(half_bits_ + 2); }

  /// For k in [0, n); the halves are in two's complement on `half_limbs`. No heap.
  [[nodiscard]] std::array<Scalar, 2> split(const Scalar& k) const;
  [[nodiscard]] std::array<SignedScalar, 2> split_signed(const Scalar& k) const;

 private:
  struct Vector {
    std::array<Scalar, 2> coordinates;  ///< two's complement
    Scalar share;  ///< how much of this vector (1, 0) is, times 2^(64 (order_limbs_ + 1))
  };

  std::size_t order_limbs_;
  int half_bits_;
  std::array<Vector, 2> basis_;
};

/// The width-w NAFs of the two halves.
std::unique_ptr<Recoding> glv_recoding(const Lattice& lattice, int w);

}  // namespace ecbench
