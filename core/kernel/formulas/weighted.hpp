// The steps shared by the systems in which x = X/Z^2 and y = Y/Z^3.
//
// Doubling is dbl-1998-cmo-2 scaled so that Z3 = YZ, which trades its small multiples for one
// halving. Addition is add-1998-cmo-2. Independent products stand side by side, because their
// throughput is well above their latency.
#pragma once

#include "core/kernel/formulas/prime_law.hpp"

namespace ecbench {

template <class F>
struct Weighted : PrimeLaw<F> {
  using PrimeLaw<F>::PrimeLaw, PrimeLaw<F>::f, PrimeLaw<F>::at, PrimeLaw<F>::kind;
  using Element = typename F::Element;
  using In = const Limb*;

  [[nodiscard]] ECBENCH_INLINE In z(In p) const { return at(p, 2); }

  /// 3M + 1S.
  void scale(Limb* out, In p, In inverse) const {
    const Element squared = f.sqr(inverse);
    const Element y = f.mul(at(p, 1), inverse);
    f.mul(out, p, squared);
    f.mul(at(out, 1), y, squared);
  }

  /// (3X^2 + aZ^4) / 2, from Z^2. 1M for a = -3, 1S for a = 0, else 1M + 2S.
  [[nodiscard]] ECBENCH_INLINE Element half_slope(In x, In zz) const {
    if (kind == CoefficientA::minus_three) {
      return this->three_halves(f.mul(f.sub(x, zz), f.add(x, zz)));
    }
    const Element xx = f.sqr(x);
    if (kind == CoefficientA::zero) return this->three_halves(xx);
    return this->half_tangent(xx, f.mul(this->a.data(), f.sqr(zz)));
  }

  /// Doubles X and Y, given Y^2 and the half slope. 2M + 2S.
  ECBENCH_INLINE void double_xy(Limb* r, In yy, In slope) const {
    const Element s = f.mul(r, yy);
    const Element squared = f.sqr(slope);
    f.sub(r, squared, f.template times<2>(s));
    f.mul_sub_sqr(at(r, 1), slope, f.sub(s, r), yy);
  }

  /// The same, and leaves in (s, t) the old point under the new Z.
  ECBENCH_INLINE void double_xy(Limb* r, In yy, In slope, Limb* s, Limb* t) const {
    f.mul(s, r, yy);
    const Element squared = f.sqr(slope);
    f.sqr(t, yy);
    f.sub(r, f.sub(squared, s), s);
    f.sub(at(r, 1), f.mul(slope, f.sub(s, r)), t);
  }

  /// X and Y of the sum of (u1, s1) and (u1 + h, s1 + rise), given h^2 and h^3. The new Z is the
  /// common one times h. 3M + 1S.
  ECBENCH_INLINE void add_xy(Limb* r, In u1, In s1, In rise, In hh, In hhh) const {
    const Element v = f.mul(u1, hh);
    const Element squared = f.sqr(rise);
    f.sub(r, squared, f.add(hhh, f.template times<2>(v)));
    f.mul_sub_mul(at(r, 1), rise, f.sub(v, r), s1, hhh);
  }

  /// The same, and leaves in (v, t) the first point under the new Z.
  ECBENCH_INLINE void add_xy(Limb* r, In u1, In s1, In rise, In hh, In hhh, Limb* v,
                             Limb* t) const {
    f.mul(v, u1, hh);
    const Element squared = f.sqr(rise);
    f.mul(t, s1, hhh);
    f.sub(r, f.sub(f.sub(squared, hhh), v), v);
    f.sub(at(r, 1), f.mul(rise, f.sub(v, r)), t);
  }

  /// X, Y and Z of that sum, given the common Z. 5M + 2S.
  ECBENCH_INLINE void add_xyz(Limb* r, In u1, In s1, In z1, In h, In rise) const {
    const Element hh = f.sqr(h);
    f.mul(at(r, 2), z1, h);
    add_xy(r, u1, s1, rise, hh, f.mul(h, hh));
  }
};

}  // namespace ecbench
