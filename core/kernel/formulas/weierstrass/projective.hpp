#pragma once

#include "core/kernel/formulas/weierstrass/law.hpp"

namespace ecbench::weierstrass {

/// (X, Y, Z) with x = X/Z, y = Y/Z. Formulas of Cohen, Miyaji and Ono (1998).
template <class F>
struct Projective : AffineLaw<F> {
  ECBENCH_EXTENDS(AffineLaw<F>);
  using Point = Xyz<F>;

  void scale(Entry out, Point p, In inverse) const {
    f.mul(out.x, p.x, inverse);
    f.mul(out.y, p.y, inverse);
  }

  /// dbl-1998-cmo-2, divided by 8. 7M + 3S for a = -3, 6M + 4S for a = 0, else 7M + 5S.
  void double_point(Point r) const {
    const Element s = f.mul(r.y, r.z);
    const Element w = this->half_slope(r.x, r.z);
    const Element ys = f.mul(r.y, s);
    const Element ss = f.sqr(s);
    const Element xys = f.mul(r.x, ys);
    const Element h = f.sub(f.sub(f.sqr(w), xys), xys);
    const Element ysys = f.sqr(ys);
    f.mul(r.z, s, ss);
    f.mul(r.x, h, s);
    f.sub(r.y, f.mul(w, f.sub(xys, h)), ysys);
  }

  /// By way of the Jacobian point (XZ, YZ^2, Z). 13M + 6S for a = -3, 12M + 7S for a = 0, else
  /// 13M + 8S.
  bool triple_point(Point r) const {
    const Element zz = f.sqr(r.z);
    f.mul(r.x, r.x, r.z);
    f.mul(r.y, r.y, zz);
    typename Base::Growth z;
    this->triple_xy(r, this->half_slope(r.x, zz), z);
    f.mul(r.z, r.z, z.e);
    f.mul(r.x, r.x, r.z);
    f.mul(r.z, r.z, f.sqr(r.z));
    return true;
  }

  /// madd-1998-cmo. 9M + 2S.
  Sum add_mixed(Point r, Entry q) const {
    const Element v = f.sub(f.mul(q.x, r.z), r.x);
    const Element u = f.sub(f.mul(q.y, r.z), r.y);
    if (f.is_zero(v)) return this->same_x(u);
    chord(r, r, u, v);
    return Sum::done;
  }

  /// add-1998-cmo-2. 12M + 2S.
  Sum add(Point r, Point q) const {
    Element x1 = f.mul(r.x, q.z);
    Element y1 = f.mul(r.y, q.z);
    const Element v = f.sub(f.mul(q.x, r.z), x1);
    const Element u = f.sub(f.mul(q.y, r.z), y1);
    if (f.is_zero(v)) return this->same_x(u);
    Element z1 = f.mul(r.z, q.z);
    chord(r, {{x1, y1}, z1}, u, v);
    return Sum::done;
  }

 private:
  /// The sum of p and the point that differs from it by (v, u, 0). 7M + 2S.
  ECBENCH_INLINE void chord(Point r, Point p, In u, In v) const {
    const Element vv = f.sqr(v);
    const Element uu = f.sqr(u);
    const Element vvv = f.mul(v, vv);
    const Element vvx = f.mul(vv, p.x);
    const Element t = f.sub(f.sub(f.sub(f.mul(uu, p.z), vvv), vvx), vvx);
    const Element vvvy = f.mul(vvv, p.y);
    f.mul(r.z, vvv, p.z);
    f.mul(r.x, v, t);
    f.sub(r.y, f.mul(u, f.sub(vvx, t)), vvvy);
  }
};

}  // namespace ecbench::weierstrass
