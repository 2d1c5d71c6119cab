#pragma once

#include "core/kernel/formulas/weighted.hpp"

namespace ecbench {

/// (X, Y, Z^3, Z^2), without Z itself (Sutherland, 2008).
template <class F>
struct Xyzz : Weighted<F> {
  using Weighted<F>::Weighted, Weighted<F>::f, Weighted<F>::at;
  using Element = typename F::Element;
  using In = const Limb*;
  static constexpr std::size_t size = 4;

  void lift(Limb* r) const {
    f.copy(zzz(r), f.one());
    f.copy(zz(r), f.one());
  }

  /// From the inverse of Z^3. 3M + 1S.
  void scale(Limb* out, In p, In inverse) const {
    const Element z_inverse = f.mul(zz(p), inverse);
    f.mul(at(out, 1), at(p, 1), inverse);
    f.mul(out, p, f.sqr(z_inverse));
  }

  /// dbl-2008-s-1. 6M + 3S for a = -3, 5M + 4S for a = 0, else 6M + 5S.
  void double_point(Limb* r) const {
    const Element yy = f.sqr(at(r, 1));
    const Element slope = this->half_slope(r, zz(r));
    const Element yyy = f.mul(at(r, 1), yy);
    f.mul(zz(r), zz(r), yy);
    this->double_xy(r, yy, slope);
    f.mul(zzz(r), zzz(r), yyy);
  }

  /// madd-2008-s. 8M + 2S.
  Sum add_mixed(Limb* r, In x, In y) const {
    const Element h = f.sub(f.mul(x, zz(r)), r);
    const Element rise = f.sub(f.mul(y, zzz(r)), at(r, 1));
    if (f.is_zero(h)) return this->same_x(rise);
    chord(r, r, at(r, 1), h, rise);
    return Sum::done;
  }

  /// add-2008-s. 12M + 2S.
  Sum add(Limb* r, In q, In y) const {
    const Element u1 = f.mul(r, zz(q));
    const Element s1 = f.mul(at(r, 1), zzz(q));
    const Element h = f.sub(f.mul(q, zz(r)), u1);
    const Element rise = f.sub(f.mul(y, zzz(r)), s1);
    if (f.is_zero(h)) return this->same_x(rise);
    f.mul(zz(r), zz(r), zz(q));
    f.mul(zzz(r), zzz(r), zzz(q));
    chord(r, u1, s1, h, rise);
    return Sum::done;
  }

 private:
  template <class T>
  ECBENCH_INLINE T* zzz(T* p) const {
    return at(p, 2);
  }
  template <class T>
  ECBENCH_INLINE T* zz(T* p) const {
    return at(p, 3);
  }

  ECBENCH_INLINE void chord(Limb* r, In u1, In s1, In h, In rise) const {
    const Element hh = f.sqr(h);
    const Element hhh = f.mul(h, hh);
    f.mul(zz(r), zz(r), hh);
    this->add_xy(r, u1, s1, rise, hh, hhh);
    f.mul(zzz(r), zzz(r), hhh);
  }
};

}  // namespace ecbench
