// The group's part of verifying an EdDSA signature (RFC 8032, 5.1.7), with the hash already taken.
#pragma once

#include "core/curve/compression.hpp"
#include "core/protocols/sum_batch.hpp"

namespace ecbench {

/// `commitment` is R and `key` is A, as the multiplier's curve compresses them. h is below n.
struct EddsaClaim {
  std::span<const std::uint8_t> commitment, key;
  ScalarIn s, h;
};

/// The plain way decodes A, and compares the encoding of sB - hA with R. A method for many terms
/// takes half the doublings (Antipa and others, 2005; Pornin, 2020): with h = r / t modulo the
/// order of the whole group, it tests that (ts)B - tR - rA is neutral, with ts cut in two. As t is
/// coprime to that order, both ways accept the same signatures.
class EddsaVerifier {
 public:
  /// Of the sum that this algorithm is given.
  static Shape shape_for(const Curve& curve, const AlgorithmSpec& algorithm);

  /// On a multiplier of that shape, which outlives this.
  explicit EddsaVerifier(Multiplier& multiplier);

  void set_up();

  /// Whether s is below n, R and A are canonical, and sB = R + hA. Does not touch the heap.
  bool verify(const EddsaClaim& claim) { return verify({&claim, 1})[0] != 0; }
  /// The same of each, for up to as many as the multiplier works on together.
  std::span<const std::uint8_t> verify(std::span<const EddsaClaim> claims);

  /// Of the sum that verifies `claim`. They last until the next call.
  ScalarsIn scalars(const EddsaClaim& claim);

 private:
  [[nodiscard]] bool halves() const { return multiplier_.shape() != Shape::fixed_double_scalar; }
  [[nodiscard]] bool decode(Point& p, std::span<const std::uint8_t> bytes, bool negate) const;
  /// Returns whether the key is to be subtracted.
  bool set_scalars(std::size_t sum, const EddsaClaim& claim);
  bool pose(std::size_t sum, const EddsaClaim& claim);
  [[nodiscard]] bool judge(const Point& sum, const EddsaClaim& claim) const;

  Multiplier& multiplier_;
  const Curve& curve_;
  std::unique_ptr<const Compression> compression_;
  Scalar r_squared_, group_order_;
  int half_bits_;
  SumBatch batch_;
};

}  // namespace ecbench
