#pragma once

#include <algorithm>

#include "core/kernel/formulas/law.hpp"
#include "core/kernel/group/group.hpp"

namespace ecbench {

/// Group::add_each: Montgomery's trick over the denominators. On a prime curve a sum costs
/// 5M + 1S. The pairs that need no division, or the tangent's, are settled apart.
template <class Law>
class BatchAffine {
 public:
  explicit BatchAffine(const Law& law) : law_(law), f(law.f) {}

  void add_each(Points<Affine> sums, const Addend* terms, Limb* products) const {
    // Two chains of products, for even and for odd i, keep the multiplier busy.
    const Limb* chains[2] = {f.one(), f.one()};
    for (std::size_t i = 0; i < sums.size; ++i) {
      if (i + lookahead < sums.size) prefetch(terms[i + lookahead].point, 2 * f.limbs());
      Limb* const divisor = law_.at(products, 2 * i);
      if (!find_divisor(divisor, sums[i].limbs, terms[i])) continue;
      Limb* const product = law_.at(divisor, 1);
      f.mul(product, chains[i % 2], divisor);
      chains[i % 2] = product;
    }
    if (chains[0] == f.one() && chains[1] == f.one()) return;

    const Element both = f.invert(f.mul(chains[0], chains[1]));
    Element running[2] = {f.mul(both, chains[1]), f.mul(both, chains[0])};
    for (std::size_t i = sums.size; i-- > 0;) {
      const Limb* const divisor = law_.at(products, 2 * i);
      if (f.is_zero(divisor)) continue;
      f.note(PointOperation::addition, terms[i].point.limbs);
      const Element inverse = f.mul(running[i % 2], product_before(products, i));
      f.mul(running[i % 2], running[i % 2], divisor);
      Element negated;
      law_.add_affine(sums[i].limbs, terms[i].point.limbs, signed_y(negated, terms[i]), inverse);
    }
  }

 private:
  using Element = typename Law::Element;
  static constexpr std::size_t lookahead = 12;

  /// Signs are random, so both are computed and no branch picks one.
  ECBENCH_INLINE const Limb* signed_y(Limb* spare, const Addend& term) const {
    law_.negated_affine_y(spare, term.point.limbs);
    const Limb* const choices[2] = {law_.at(term.point.limbs, 1), spare};
    return choices[opaque(term.subtract ? 1 : 0)];
  }

  /// Writes the denominator; or completes the sum, writes zero and returns false.
  ECBENCH_INLINE bool find_divisor(Limb* divisor, Limb* sum, const Addend& term) const {
    Limb* const q = term.point.limbs;
    Element negated;
    if (!law_.is_affine_infinity(q) && !law_.is_affine_infinity(sum) && !f.equal(sum, q)) {
      const Limb* const y = Law::divides_by_y ? signed_y(negated, term) : nullptr;
      law_.denominator(divisor, sum, q, y);
      return true;
    }
    f.copy(divisor, f.zero());
    if (law_.is_affine_infinity(q)) return false;
    const Limb* const y = signed_y(negated, term);
    if (law_.is_affine_infinity(sum)) {
      f.copy(sum, q);
      f.copy(law_.at(sum, 1), y);
    } else if (f.equal(law_.at(sum, 1), y)) {
      f.note(PointOperation::doubling);
      law_.double_affine(sum);
    } else {
      f.note(PointOperation::addition, q);
      std::fill_n(sum, 2 * f.limbs(), 0);
    }
    return false;
  }

  /// The product of the earlier denominators in the chain of i.
  ECBENCH_INLINE const Limb* product_before(const Limb* products, std::size_t i) const {
    while (i >= 2) {
      i -= 2;
      if (!f.is_zero(law_.at(products, 2 * i))) return law_.at(products, 2 * i + 1);
    }
    return f.one();
  }

  const Law& law_;
  const typename Law::FieldType& f;
};

}  // namespace ecbench
