#pragma once

#include "core/kernel/formulas/jacobian.hpp"
#include "core/kernel/group/capabilities.hpp"

namespace ecbench {

/// The ConstantTime capability of a Jacobian group: every case is computed, and masks pick one.
template <class F>
class MaskedFormulas final : public ConstantTime {
 public:
  explicit MaskedFormulas(const Jacobian<F>& coordinates) : c_(coordinates), f(coordinates.f) {}

  void look_up(Affine r, Points<Affine> table, Limb index, Limb negate) const override {
    f.note(PointOperation::table_scan, table.limbs);
    const std::size_t size = 2 * f.limbs();
    Limb found[2 * capacity] = {};
    for (std::size_t i = 0; i < table.size; ++i) {
      const Limb wanted = mask_if_zero(index ^ (i + 1));
      const Limb* const entry = table[i].limbs;
#pragma GCC unroll 8
      for (std::size_t j = 0; j < size; ++j) found[j] |= entry[j] & wanted;
    }
    f.copy(r.limbs, found, 2);
    Element negated;
    c_.negated_affine_y(negated, r.limbs);
    replace(c_.at(r.limbs, 1), negated, 1, negate);
  }

  void swap(Accumulator a, Accumulator b, Limb mask) const override {
    for (std::size_t i = 0; i < 3 * f.limbs(); ++i) {
      const Limb flips = opaque((a.limbs[i] ^ b.limbs[i]) & mask);
      a.limbs[i] ^= flips;
      b.limbs[i] ^= flips;
    }
  }

  void select(Accumulator r, Accumulator p, Limb mask) const override {
    replace(r.limbs, p.limbs, 3, mask);
  }

  void double_times(Accumulator r, int count) const override {
    for (int i = 0; i < count; ++i) {
      f.note(PointOperation::doubling);
      c_.double_point(r.limbs);
    }
  }

  void add(Accumulator r, Affine q, bool may_be_equal) const override {
    f.note(PointOperation::addition);
    Limb sum[3 * capacity], lifted[3 * capacity];
    const Limb q_infinite = zero_mask(q.limbs, 2);
    f.copy(lifted, q.limbs, 2);
    c_.lift(lifted);
    f.copy(sum, r.limbs, 3);
    c_.template add_mixed<false>(sum, q.limbs, c_.at(q.limbs, 1));
    if (may_be_equal) {
      // With no run, X is the square of the rise: only equal points make both X and Z zero.
      const Limb equal = zero_mask(sum, 1) & zero_mask(c_.z(sum), 1);
      Limb doubled[3 * capacity];
      f.copy(doubled, r.limbs, 3);
      double_times({doubled}, 1);
      replace(sum, doubled, 3, equal);
    }
    settle(r.limbs, sum, lifted, q_infinite);
  }

  void add_distinct(Accumulator r, Accumulator q) const override {
    f.note(PointOperation::addition);
    Limb sum[3 * capacity];
    f.copy(sum, r.limbs, 3);
    c_.template add<false>(sum, q.limbs, c_.at(q.limbs, 1));
    settle(r.limbs, sum, q.limbs, zero_mask(c_.z(q.limbs), 1));
  }

  /// The inverse of zero is zero, so infinity comes out as (0, 0).
  void write(PointOut out, Accumulator p) const override {
    Element inverse;
    f.invert_fixed(inverse, c_.z(p.limbs));
    Limb affine[2 * capacity];
    c_.scale(affine, p.limbs, inverse);
    c_.write(out, affine);
  }

 private:
  using Element = typename F::Element;
  static constexpr std::size_t capacity = sizeof(Element) / sizeof(Limb);

  /// All ones when all `count` elements are zero.
  [[nodiscard]] Limb zero_mask(const Limb* a, std::size_t count) const {
    Limb any = 0;
    for (std::size_t i = 0; i < count * f.limbs(); ++i) any |= opaque(a[i]);
    return mask_if_zero(any);
  }

  ECBENCH_INLINE void replace(Limb* r, const Limb* a, std::size_t count, Limb mask) const {
    const std::size_t size = count * f.limbs();
#pragma GCC unroll 12
    for (std::size_t i = 0; i < size; ++i) {
      r[i] = opaque((r[i] & ~mask) | (a[i] & mask));
    }
  }

  /// r = sum, unless r or q is infinity.
  void settle(Limb* r, Limb* sum, const Limb* q, Limb q_infinite) const {
    replace(sum, q, 3, zero_mask(c_.z(r), 1));
    replace(r, sum, 3, ~q_infinite);
  }

  const Jacobian<F>& c_;
  const F& f;
};

}  // namespace ecbench
