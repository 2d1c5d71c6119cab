// Verifying Schnorr signatures as BIP-340 does, with the challenges already hashed. A key or a
// commitment is an x, and stands for the point with that x and an even y.
#pragma once

#include "core/kernel/base/random.hpp"
#include "core/protocols/sum_batch.hpp"

namespace ecbench {

/// One integer of each for every signature. Only the challenges need be in range: below n.
struct SchnorrClaims {
  ScalarsIn keys, commitments, responses, challenges;
};

class SchnorrVerifier {
 public:
  /// The sum that verifies so many signatures: sG - eP for one, and otherwise one random linear
  /// combination of G, the commitments and the keys.
  static Shape shape_for(std::size_t signatures);

  /// On a multiplier of that shape, which outlives this. Throws Unsupported where the two points
  /// with one x are not opposite, as on an Edwards curve.
  SchnorrVerifier(Multiplier& multiplier, std::uint64_t seed);

  /// Whether all are valid, once the multiplier is set up with G. A batch with a forgery passes
  /// with a chance of 2^-128, or 1/n if that is more. Does not touch the heap.
  bool verify(const SchnorrClaims& claims) { return verify({&claims, 1})[0] != 0; }
  /// The same of each set, for up to as many as the multiplier works on together.
  std::span<const std::uint8_t> verify(std::span<const SchnorrClaims> sets);

 private:
  [[nodiscard]] bool lift(Point& p, ScalarIn x) const;
  bool pose_one(std::size_t sum, const SchnorrClaims& claim);
  bool pose(std::size_t sum, const SchnorrClaims& claims);
  [[nodiscard]] bool judge(const Point& sum, const SchnorrClaims& claims) const;

  Multiplier& multiplier_;
  const Curve& curve_;
  Scalar r_squared_;
  Random random_;
  SumBatch batch_;
};

}  // namespace ecbench
