// y^2 = x^3 + ax + b over GF(p).
#pragma once

#include "core/kernel/formulas/law.hpp"

namespace ecbench {

enum class CoefficientA { minus_three, zero, general };

template <class F>
struct PrimeLaw : LawBase<F> {
  using Law = PrimeLaw;
  using Element = typename F::Element;
  using In = const Limb*;
  using LawBase<F>::f, LawBase<F>::at;

  PrimeLaw(const Curve& curve, const FieldData& data, Tally* tally)
      : LawBase<F>(curve, data, tally),
        kind(curve.a == 0             ? CoefficientA::zero
             : curve.a == curve.p - 3 ? CoefficientA::minus_three
                                      : CoefficientA::general) {}

  ECBENCH_INLINE void negated_affine_y(Limb* r, In p) const { f.negate(r, at(p, 1)); }
  ECBENCH_INLINE void negated_y(Limb* r, In p) const { negated_affine_y(r, p); }

  [[nodiscard]] bool on_curve(In p) const {
    const Element cubic = f.add(f.mul(f.add(f.sqr(p), this->a.data()), p), this->b.data());
    return f.equal(f.sqr(at(p, 1)), cubic);
  }

  /// What adding (x, y) to r divides by. Zero just when they have one x.
  ECBENCH_INLINE void denominator(Limb* d, In r, In x, In /*y*/) const { f.sub(d, x, r); }

  /// r += (x, y), given the inverse of `denominator`. 2M + 1S.
  ECBENCH_INLINE void add_affine(Limb* r, In x, In y, In inverse) const {
    follow_line(r, f.mul(f.sub(y, at(r, 1)), inverse), x);
  }

  /// 2M + 2S + 1I.
  void double_affine(Limb* r) const {
    follow_line(r, f.mul(half_tangent(r), f.invert(at(r, 1))), r);
  }

  /// (3x^2 + a) / 2. 1S.
  [[nodiscard]] Element half_tangent(In x) const {
    const Element xx = f.sqr(x);
    if (kind == CoefficientA::zero) return three_halves(xx);
    return half_tangent(xx, this->a.data());
  }

  /// (3 xx + term) / 2.
  [[nodiscard]] ECBENCH_INLINE Element half_tangent(In xx, In term) const {
    return f.add(xx, f.halve(f.add(xx, term)));
  }

  [[nodiscard]] ECBENCH_INLINE Element three_halves(In value) const {
    return f.add(value, f.halve(value));
  }

  CoefficientA kind;

 private:
  ECBENCH_INLINE void follow_line(Limb* r, In slope, In other_x) const {
    const Element x = f.sub(f.sub(f.sqr(slope), r), other_x);
    f.sub(at(r, 1), f.mul(slope, f.sub(r, x)), at(r, 1));
    f.copy(r, x);
  }
};

}  // namespace ecbench
