#pragma once

#include "core/kernel/formulas/weierstrass/weighted.hpp"

namespace ecbench::weierstrass {

/// (X, Y, Z^2, Z^3), without Z itself (Sutherland, 2008).
template <class F>
struct Xyzz : Weighted<F> {
  ECBENCH_EXTENDS(Weighted<F>);
  using Base::is_neutral;
  struct Point : Xy<F> {
    Ref zz, zzz;
  };

  [[nodiscard]] ECBENCH_INLINE bool is_neutral(Point p) const { return f.is_zero(p.zzz); }
  [[nodiscard]] ECBENCH_INLINE In divisor(Point p) const { return p.zzz; }

  void lift(Point r, Entry p) const {
    this->template copy<Entry>(r, p);
    f.copy(r.zz, f.one());
    f.copy(r.zzz, f.one());
  }

  /// 3M + 1S.
  void scale(Entry out, Point p, In inverse) const {
    const Element z_inverse = f.mul(p.zz, inverse);
    f.mul(out.y, p.y, inverse);
    f.mul(out.x, p.x, f.sqr(z_inverse));
  }

  /// dbl-2008-s-1. 6M + 3S for a = -3, 5M + 4S for a = 0, else 6M + 5S.
  void double_point(Point r) const {
    const Element yy = f.sqr(r.y);
    const Element slope = this->half_slope(r.x, r.zz);
    const Element yyy = f.mul(r.y, yy);
    f.mul(r.zz, r.zz, yy);
    this->double_xy(r, yy, slope);
    f.mul(r.zzz, r.zzz, yyy);
  }

  /// 10M + 4S for a = -3, 9M + 5S for a = 0, else 10M + 6S.
  bool triple_point(Point r) const {
    typename Base::Growth z;
    this->triple_xy(r, this->half_slope(r.x, r.zz), z);
    f.mul(r.zz, r.zz, z.ee);
    f.mul(r.zzz, r.zzz, z.eee);
    return true;
  }

  /// madd-2008-s. 8M + 2S.
  Sum add_mixed(Point r, Entry q) const {
    const Element h = f.sub(f.mul(q.x, r.zz), r.x);
    const Element rise = f.sub(f.mul(q.y, r.zzz), r.y);
    if (f.is_zero(h)) return this->same_x(rise);
    chord(r, r, h, rise);
    return Sum::done;
  }

  /// add-2008-s. 12M + 2S.
  Sum add(Point r, Point q) const {
    Element u1 = f.mul(r.x, q.zz);
    Element s1 = f.mul(r.y, q.zzz);
    const Element h = f.sub(f.mul(q.x, r.zz), u1);
    const Element rise = f.sub(f.mul(q.y, r.zzz), s1);
    if (f.is_zero(h)) return this->same_x(rise);
    f.mul(r.zz, r.zz, q.zz);
    f.mul(r.zzz, r.zzz, q.zzz);
    chord(r, {u1, s1}, h, rise);
    return Sum::done;
  }

 private:
  ECBENCH_INLINE void chord(Point r, Xy<F> p, In h, In rise) const {
    const Element hh = f.sqr(h);
    const Element hhh = f.mul(h, hh);
    f.mul(r.zz, r.zz, hh);
    this->add_xy(r, p, rise, hh, hhh);
    f.mul(r.zzz, r.zzz, hhh);
  }
};

}  // namespace ecbench::weierstrass
