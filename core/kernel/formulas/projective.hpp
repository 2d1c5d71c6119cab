#pragma once

#include "core/kernel/formulas/prime_law.hpp"

namespace ecbench {

/// (X, Y, Z) with x = X/Z, y = Y/Z. Formulas of Cohen, Miyaji and Ono (1998).
template <class F>
struct Projective : PrimeLaw<F> {
  using PrimeLaw<F>::PrimeLaw, PrimeLaw<F>::f, PrimeLaw<F>::at, PrimeLaw<F>::kind;
  using Element = typename F::Element;
  using In = const Limb*;
  static constexpr std::size_t size = 3;

  [[nodiscard]] ECBENCH_INLINE In z(In p) const { return at(p, 2); }
  void lift(Limb* r) const { f.copy(at(r, 2), f.one()); }

  void scale(Limb* out, In p, In inverse) const {
    f.mul(out, p, inverse);
    f.mul(at(out, 1), at(p, 1), inverse);
  }

  /// dbl-1998-cmo-2, divided by 8. 7M + 3S for a = -3, 6M + 4S for a = 0, else 7M + 5S.
  void double_point(Limb* r) const {
    Limb *const x1 = r, *const y1 = at(r, 1), *const z1 = at(r, 2);
    const Element s = f.mul(y1, z1);
    const Element w = half_slope(x1, z1);
    const Element ys = f.mul(y1, s);
    const Element ss = f.sqr(s);
    const Element xys = f.mul(x1, ys);
    const Element h = f.sub(f.sub(f.sqr(w), xys), xys);
    const Element ysys = f.sqr(ys);
    f.mul(z1, s, ss);
    f.mul(x1, h, s);
    f.sub(y1, f.mul(w, f.sub(xys, h)), ysys);
  }

  /// madd-1998-cmo. 9M + 2S.
  Sum add_mixed(Limb* r, In x, In y) const {
    const Element v = f.sub(f.mul(x, z(r)), r);
    const Element u = f.sub(f.mul(y, z(r)), at(r, 1));
    if (f.is_zero(v)) return this->same_x(u);
    chord(r, r, at(r, 1), z(r), u, v);
    return Sum::done;
  }

  /// add-1998-cmo-2. 12M + 2S.
  Sum add(Limb* r, In q, In y) const {
    const Element x1 = f.mul(r, z(q));
    const Element y1 = f.mul(at(r, 1), z(q));
    const Element v = f.sub(f.mul(q, z(r)), x1);
    const Element u = f.sub(f.mul(y, z(r)), y1);
    if (f.is_zero(v)) return this->same_x(u);
    chord(r, x1, y1, f.mul(z(r), z(q)), u, v);
    return Sum::done;
  }

 private:
  /// (3X^2 + aZ^2) / 2.
  ECBENCH_INLINE Element half_slope(In x1, In z1) const {
    if (kind == CoefficientA::minus_three) {
      return this->three_halves(f.mul(f.sub(x1, z1), f.add(x1, z1)));
    }
    const Element xx = f.sqr(x1);
    if (kind == CoefficientA::zero) return this->three_halves(xx);
    return this->half_tangent(xx, f.mul(this->a.data(), f.sqr(z1)));
  }

  /// The sum of (x1, y1, z1) and the point that differs from it by (v, u, 0). 7M + 2S.
  ECBENCH_INLINE void chord(Limb* r, In x1, In y1, In z1, In u, In v) const {
    const Element vv = f.sqr(v);
    const Element uu = f.sqr(u);
    const Element vvv = f.mul(v, vv);
    const Element vvx = f.mul(vv, x1);
    const Element t = f.sub(f.sub(f.sub(f.mul(uu, z1), vvv), vvx), vvx);
    const Element vvvy = f.mul(vvv, y1);
    f.mul(at(r, 2), vvv, z1);
    f.mul(r, v, t);
    f.sub(at(r, 1), f.mul(u, f.sub(vvx, t)), vvvy);
  }
};

}  // namespace ecbench
