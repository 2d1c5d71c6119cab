#pragma once

#include "core/kernel/formulas/binary/law.hpp"

namespace ecbench::binary {

/// (X, Y, Z) with x = X/Z, y = Y/Z^2 (López and Dahab, 1998). A product by a or b is one more M
/// than stated, unless that coefficient is 0 or 1.
template <class F>
struct LopezDahab : AffineLaw<F> {
  ECBENCH_EXTENDS(AffineLaw<F>);
  using Base::negated;
  using Point = Xyz<F>;

  Point negated(Point p, Spare& spare) const {
    return this->with_y_plus(p, f.mul(p.x, p.z), spare);
  }

  void scale(Entry out, Point p, In inverse) const {
    f.mul(out.x, p.x, inverse);
    f.mul(out.y, p.y, f.sqr(inverse));
  }

  /// 3M + 5S.
  void double_point(Point r) const {
    const Element xx = f.sqr(r.x);
    const Element zz = f.sqr(r.z);
    const Element yy = f.sqr(r.y);
    Element bz4 = f.sqr(zz);
    f.mul(r.z, xx, zz);
    if (!this->b_is_one) f.mul_constant(bz4, this->b, bz4);
    f.add(r.x, f.sqr(xx), bz4);
    Element factor = f.add(yy, bz4);
    this->add_a_times(factor, r.z);
    f.add(r.y, f.mul(bz4, r.z), f.mul(r.x, factor));
  }

  /// By way of lambda coordinates, which have no point with x = 0. 11M + 5S.
  bool triple_point(Point r) const {
    if (f.is_zero(r.x)) return false;
    Element x = f.sqr(r.x), lambda = f.add(x, r.y), z = f.mul(r.x, r.z);
    if (!this->triple_lambda({{x, lambda}, z})) return false;
    f.copy(r.x, x);
    f.mul(r.y, x, f.add(x, lambda));
    f.copy(r.z, z);
    return true;
  }

  /// madd-2005-dl (Al-Daoud et al.). 8M + 5S.
  Sum add_mixed(Point r, Entry q) const {
    const Element run = f.add(r.x, f.mul(q.x, r.z));
    const Element rise = f.add(r.y, f.mul(q.y, f.sqr(r.z)));
    if (f.is_zero(run)) return this->same_x(rise);
    const Element c = f.mul(run, r.z);
    Element factor = f.add(rise, f.sqr(run));
    this->add_a_times(factor, c);
    f.sqr(r.z, c);
    f.add(r.x, f.sqr(rise), f.mul(c, factor));
    const Element line = f.mul(f.add(f.mul(q.x, r.z), r.x), f.add(f.mul(rise, c), r.z));
    f.add(r.y, line, f.mul(f.add(q.x, q.y), f.sqr(r.z)));
    return Sum::done;
  }

  /// add-2005-dl (Higuchi and Takagi). 13M + 4S.
  Sum add(Point r, Point q) const {
    const Element u1 = f.mul(r.x, q.z);
    const Element u2 = f.mul(q.x, r.z);
    const Element s1 = f.mul(r.y, f.sqr(q.z));
    const Element s2 = f.mul(q.y, f.sqr(r.z));
    const Element run = f.add(u1, u2);
    const Element rise = f.add(s1, s2);
    if (f.is_zero(run)) return this->same_x(rise);
    const Element uu1 = f.sqr(u1);
    const Element uu2 = f.sqr(u2);
    const Element run2 = f.add(uu1, uu2);
    const Element j = f.mul(rise, run);
    f.mul(r.z, run2, f.mul(r.z, q.z));
    f.add(r.x, f.mul(u1, f.add(s2, uu2)), f.mul(u2, f.add(uu1, s1)));
    const Element first = f.mul(f.add(f.mul(u1, j), f.mul(run2, s1)), run2);
    f.add(r.y, first, f.mul(f.add(j, r.z), r.x));
    return Sum::done;
  }

  /// r = (1 - mu tau)p on a Koblitz curve (Doche, Kohel and Sica, 2009). 2M + 1S for a = 1, 2M + 2S
  /// for a = 0.
  void conjugate_frobenius(Point r, Point p) const {
    ECBENCH_ASSERT(r.x != p.x && !this->is_neutral(p));
    f.sqr(r.x, f.add(p.x, p.z));
    f.mul(r.z, p.x, p.z);
    f.mul(r.y, p.y, f.add(f.add(p.y, r.x), r.z));
    if (this->a_is_zero) f.add(r.y, r.y, f.sqr(r.z));
  }
};

}  // namespace ecbench::binary
