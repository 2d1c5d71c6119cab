// y^2 + xy = x^3 + ax^2 + b over GF(2^m), where -(x, y) = (x, x + y).
#pragma once

#include "core/kernel/formulas/law.hpp"

namespace ecbench {

template <class F>
struct BinaryLaw : LawBase<F> {
  using Law = BinaryLaw;
  using Element = typename F::Element;
  using In = const Limb*;
  using LawBase<F>::f, LawBase<F>::at;

  BinaryLaw(const Curve& curve, const FieldData& data, Tally* tally)
      : LawBase<F>(curve, data, tally),
        a_is_zero(curve.a == 0),
        a_is_one(curve.a == 1),
        b_is_one(curve.b == 1) {}

  void negated_affine_y(Limb* r, In p) const { f.add(r, p, at(p, 1), Linear::negate); }

  [[nodiscard]] bool on_curve(In p) const {
    const Element cubic = f.add(f.mul(f.sqr(p), f.add(p, this->a.data())), this->b.data());
    return f.equal(f.mul(at(p, 1), f.add(p, at(p, 1))), cubic);
  }

  /// What adding (x, y) to r divides by. Zero just when they have one x.
  void denominator(Limb* d, In r, In x, In /*y*/) const { f.add(d, x, r); }

  /// r += (x, y), given the inverse of `denominator` (padhy2022 Alg. 1). 2M + 1S.
  void add_affine(Limb* r, In x, In y, In inverse) const {
    const Element slope = f.mul(f.add(y, at(r, 1)), inverse);
    follow_line(r, slope, f.add(f.add(quadratic(slope), r), x));
  }

  /// 2M + 1S + 1I.
  void double_affine(Limb* r) const {
    const Element slope = f.add(r, f.mul(at(r, 1), f.invert(r)));
    follow_line(r, slope, quadratic(slope));
  }

  /// sum += a * value: no M when a is 0 or 1.
  void add_a_times(Limb* sum, In value) const {
    if (a_is_zero) return;
    if (a_is_one) return f.add(sum, sum, value);
    f.add(sum, sum, f.mul(this->a.data(), value));
  }

  bool a_is_zero, a_is_one, b_is_one;

 private:
  /// slope^2 + slope + a.
  [[nodiscard]] Element quadratic(In slope) const {
    Element sum = f.add(f.sqr(slope), slope);
    if (!a_is_zero) f.add(sum, sum, this->a.data());
    return sum;
  }

  void follow_line(Limb* r, In slope, In x) const {
    f.add(at(r, 1), f.add(f.mul(slope, f.add(r, x)), x), at(r, 1));
    f.copy(r, x);
  }
};

}  // namespace ecbench
