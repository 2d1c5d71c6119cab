#pragma once

#include "core/kernel/formulas/weierstrass/weighted.hpp"

namespace ecbench::weierstrass {

/// (X, Y, Z, Z^2, Z^3) (Chudnovsky and Chudnovsky, 1986).
template <class F>
struct Chudnovsky : Weighted<F> {
  ECBENCH_EXTENDS(Weighted<F>);
  struct Point : Xyz<F> {
    Ref zz, zzz;
  };

  void lift(Point r, Entry p) const {
    Base::lift(r, p);
    f.copy(r.zz, f.one());
    f.copy(r.zzz, f.one());
  }

  /// 5M + 4S for a = -3, 4M + 5S for a = 0, else 5M + 6S.
  void double_point(Point r) const {
    const Element yy = f.sqr(r.y);
    const Element slope = this->half_slope(r.x, r.zz);
    f.mul(r.z, r.y, r.z);
    this->double_xy(r, yy, slope);
    refresh(r);
  }

  /// 10M + 5S for a = -3, 9M + 6S for a = 0, else 10M + 7S.
  bool triple_point(Point r) const {
    typename Base::Growth z;
    this->triple_xy(r, this->half_slope(r.x, r.zz), z);
    f.mul(r.z, r.z, z.e);
    refresh(r);
    return true;
  }

  /// 8M + 3S.
  Sum add_mixed(Point r, Entry q) const {
    const Element h = f.sub(f.mul(q.x, r.zz), r.x);
    const Element rise = f.sub(f.mul(q.y, r.zzz), r.y);
    if (f.is_zero(h)) return this->same_x(rise);
    this->add_xyz(r, r, r.z, h, rise);
    refresh(r);
    return Sum::done;
  }

  /// 11M + 3S.
  Sum add(Point r, Point q) const {
    Element u1 = f.mul(r.x, q.zz);
    Element s1 = f.mul(r.y, q.zzz);
    const Element h = f.sub(f.mul(q.x, r.zz), u1);
    const Element rise = f.sub(f.mul(q.y, r.zzz), s1);
    if (f.is_zero(h)) return this->same_x(rise);
    this->add_xyz(r, {u1, s1}, f.mul(r.z, q.z), h, rise);
    refresh(r);
    return Sum::done;
  }

 private:
  ECBENCH_INLINE void refresh(Point r) const {
    f.sqr(r.zz, r.z);
    f.mul(r.zzz, r.zz, r.z);
  }
};

}  // namespace ecbench::weierstrass
