// By^2 = x^3 + Ax^2 + x over GF(p). Costs leave out the products by A and B, which are stated as D.
#pragma once

#include "core/kernel/formulas/law.hpp"

namespace ecbench::montgomery {

template <class F>
struct AffineLaw : XyLaw<F> {
  ECBENCH_EXTENDS(XyLaw<F>);
  using Law = AffineLaw;

  AffineLaw(const CurveConstants& curve, const Routines& routines, Tally* tally)
      : Base(curve, routines, tally),
        a(f.coefficient(f.constant(curve.coefficients[0]))),
        b(f.coefficient(f.constant(curve.coefficients[1]))) {}

  ECBENCH_INLINE Entry negated(Entry p, Spare& spare) const {
    f.negate(spare, p.y);
    return {p.x, spare};
  }

  [[nodiscard]] bool on_curve(Entry p) const {
    const Element cubic = f.cold_mul(f.add(f.cold_mul(f.add(p.x, a.value), p.x), f.one()), p.x);
    return f.equal(f.mul(b, f.sqr(p.y)), cubic);
  }

  ECBENCH_INLINE void denominator(Ref d, Entry r, Entry q) const { f.sub(d, q.x, r.x); }

  /// 2M + 1S + 1D.
  ECBENCH_INLINE void add_affine(Entry r, Entry q, In inverse) const {
    follow_line(r, f.mul(f.sub(q.y, r.y), inverse), q.x);
  }

  void tangent_denominator(Ref d, Entry r) const { f.copy(d, f.twice(f.mul(b, r.y))); }

  /// 2M + 2S + 2D.
  void double_affine(Entry r, In inverse) const {
    const Element rise =
        f.add(f.add(f.template times<3>(f.sqr(r.x)), f.twice(f.mul(a, r.x))), f.one());
    follow_line(r, f.mul(rise, inverse), r.x);
  }

  typename F::Coefficient a, b;

 private:
  ECBENCH_INLINE void follow_line(Entry r, In slope, In other_x) const {
    const Element x = f.sub(f.mul(b, f.sqr(slope)), f.add(f.add(r.x, other_x), a.value));
    f.sub(r.y, f.mul(slope, f.sub(r.x, x)), r.y);
    f.copy(r.x, x);
  }
};

}  // namespace ecbench::montgomery
