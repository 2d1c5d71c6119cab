#pragma once

#include "core/kernel/formulas/edwards/law.hpp"

namespace ecbench::edwards {

/// (X, Y, Z) with x = Z/X, y = Z/Y (Bernstein and Lange, 2007), and entries (1/x, 1/y). The neutral
/// element has Z = 0; no other point of odd order has xy = 0.
template <class F>
struct Inverted : Equation<XyLaw<F>> {
  ECBENCH_EXTENDS(Equation<XyLaw<F>>);
  using Point = Xyz<F>;

  /// Each costs 3M + 1I, which every operation on a fresh point pays.
  void read(Entry r, PointIn p) const {
    Base::read(r, p);
    flip(r, r);
  }
  void write(PointOut out, Entry p) const {
    Element x, y;
    flip({x, y}, p);
    Base::write(out, {x, y});
  }

  /// ay^2 + x^2 = x^2y^2 + d.
  [[nodiscard]] bool on_curve(Entry p) const {
    const Element xx = f.cold_mul(p.x, p.x), yy = f.cold_mul(p.y, p.y);
    return f.equal(this->minus_a_times(f.add(f.cold_mul(xx, yy), this->d.value), yy), xx);
  }

  template <class View>
  ECBENCH_INLINE View negated(View p, Spare& spare) const {
    f.negate(spare, p.x);
    p.x = spare;
    return p;
  }

  void scale(Entry out, Point p, In inverse) const {
    f.mul(out.x, p.x, inverse);
    f.mul(out.y, p.y, inverse);
  }

  /// dbl-2008-bbjlp. 3M + 4S + 2D.
  void double_point(Point r) const {
    const Element xx = f.sqr(r.x);
    const Element yy = f.sqr(r.y);
    const Element dzz = f.mul(this->d, f.sqr(r.z));
    const Element e = f.sub(f.sqr(f.add(r.x, r.y)), f.add(xx, yy));
    const Element difference = this->minus_a_times(xx, yy);
    const Element sum = f.sub(f.twice(xx), difference);
    f.mul(r.x, sum, difference);
    f.mul(r.y, e, f.sub(sum, f.twice(dzz)));
    f.mul(r.z, difference, e);
  }

  /// tpl-2015-c with its squares times (XY/Z)^2, where the curve turns 1 into X^2 + aY^2 - dZ^2.
  /// 9M + 3S + 2D.
  bool triple_point(Point r) const {
    const Element dzz2 = f.twice(f.mul(this->d, f.sqr(r.z)));
    typename Base::TriplingFactors thrice;
    this->tripling_factors(thrice, f.sqr(r.y), f.sqr(r.x),
                           [&](In sum) { return f.sub(sum, dzz2); });
    f.mul(r.x, r.x, f.mul(thrice.g, thrice.h));
    f.mul(r.y, r.y, f.mul(thrice.e, thrice.f));
    f.mul(r.z, r.z, f.mul(thrice.e, thrice.h));
    return true;
  }

  /// madd-2008-bbjlp. 8M + 1S + 2D.
  Sum add_mixed(Point r, Entry q) const {
    const Element xx = f.mul(r.x, q.x);
    const Element yy = f.mul(r.y, q.y);
    const Element dzz = f.mul(this->d, f.sqr(r.z));
    const Element i = this->cross_sum(r, q, xx, yy);
    const Element e = f.mul(xx, yy);
    const Element h = this->minus_a_times(xx, yy);
    f.mul(r.z, r.z, f.mul(h, i));
    f.mul(r.x, f.add(e, dzz), h);
    f.mul(r.y, f.sub(e, dzz), i);
    return Sum::done;
  }

  /// add-2008-bbjlp: the same with Z1 Z2 for Z1. 9M + 1S + 2D.
  Sum add(Point r, Point q) const {
    f.mul(r.z, r.z, q.z);
    return add_mixed(r, q);
  }

 private:
  /// (1/x, 1/y), or zeros for zeros.
  void flip(Entry r, Entry p) const {
    const Element inverse = f.invert(f.cold_mul(p.x, p.y));
    const Element x = f.cold_mul(p.y, inverse);
    f.copy(r.y, f.cold_mul(p.x, inverse));
    f.copy(r.x, x);
  }
};

}  // namespace ecbench::edwards
