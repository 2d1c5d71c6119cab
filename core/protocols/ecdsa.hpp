// ECDSA on a digest (SEC 1, 4.1).
#pragma once

#include <cstdint>
#include <span>

#include "core/kernel/field/safegcd.hpp"
#include "core/protocols/sum_batch.hpp"

namespace ecbench {

struct Signature {
  Scalar r;
  Scalar s;

  bool operator==(const Signature&) const = default;
};

/// The reference, on GMP integers, given `nonce_point` = nonce * G. Nothing when r or s is zero.
std::optional<Signature> ecdsa_sign(const Curve& curve, const Scalar& secret, const Scalar& digest,
                                    const Scalar& nonce, const Point& nonce_point);

/// All three are below n.
struct SigningOrder {
  ScalarIn key, digest, nonce;
};

/// Signs on a `fixed_base` multiplier that is set up with G, and that outlives this. It is constant
/// time, in the key and the nonce, where the multiplier is.
class EcdsaSigner {
 public:
  explicit EcdsaSigner(Multiplier& multiplier);

  /// All three are below n. Where r or s comes out as zero, the caller must take another nonce.
  [[nodiscard]] Signature sign(ScalarIn secret, ScalarIn digest, ScalarIn nonce) const;
  /// As many as the multiplier works on together, with one inversion mod n. Does not touch the
  /// heap.
  void sign(std::span<Signature> out, std::span<const SigningOrder> orders);

 private:
  /// Gives R^2 over the value.
  [[nodiscard]] Scalar inverse_of(Scalar value) const;
  /// From the nonce's point, and its `inverse_of`.
  [[nodiscard]] Signature finish(ScalarIn secret, ScalarIn digest, const Point& point,
                                 const Scalar& inverse) const;

  Multiplier& multiplier_;
  SumBatch batch_;
  Scalar radix_;       ///< the R of `product_over_r`, mod n
  SafeGcd inversion_;  ///< gives R^2 over its operand
};

/// Verifies on a `fixed_double_scalar` multiplier that was set up with G. `digest` is below n,
/// and `key` is in the subgroup.
bool ecdsa_verify(Multiplier& multiplier, const Point& key, const Scalar& digest,
                  const Signature& signature);

struct SignedDigest {
  Point key;
  Scalar digest;
  Signature signature;
};

/// The same for as many signatures as the multiplier works on together, with one inversion mod n.
class EcdsaVerifier {
 public:
  explicit EcdsaVerifier(Multiplier& multiplier);

  /// Whether each holds; it lasts until the next call. Does not touch the heap.
  std::span<const std::uint8_t> verify(std::span<const SignedDigest> claims);

 private:
  void invert_each(std::span<const SignedDigest> claims);

  const Curve& curve_;
  SumBatch batch_;
  std::vector<Scalar> inverses_;  ///< R / s, for the R of `product_over_r`
};

/// The scalars u1 and u2 of u1 * G + u2 * key, for r and s in [1, n).
std::array<Scalar, 2> ecdsa_scalars(const Curve& curve, const Scalar& digest,
                                    const Signature& signature);

}  // namespace ecbench
