#pragma once

#include "core/kernel/formulas/edwards/law.hpp"

namespace ecbench::edwards {

/// (X, Y, Z) with x = X/Z, y = Y/Z (Bernstein, Birkner, Joye, Lange and Peters, 2008). Every
/// formula is constant time, and right for the neutral element.
template <class F>
struct Projective : AffineLaw<F> {
  ECBENCH_EXTENDS(AffineLaw<F>);
  using Point = Xyz<F>;

  void lift(Point r, Entry p) const {
    this->template copy<Entry>(r, p);
    f.copy(r.z, f.one());
  }

  /// dbl-2008-bbjlp. 3M + 4S + 1D.
  void double_point(Point r) const {
    typename Base::Fractions twice;
    this->double_to(twice, r);
    this->join(r, twice);
  }

  /// tpl-2015-c. 9M + 3S + 1D.
  bool triple_point(Point r) const {
    typename Base::TriplingFactors thrice;
    this->triple_to(thrice, r);
    this->join_tripled(r, thrice);
    return true;
  }

  /// madd-2008-bbjlp. 9M + 1S + 2D.
  Sum add_mixed(Point r, Entry q) const {
    const Element xx = f.mul(r.x, q.x);
    const Element yy = f.mul(r.y, q.y);
    const Element zz = f.sqr(r.z);
    const Element t = f.mul(this->d, f.mul(xx, yy));
    this->join(r, {.e = f.mul(r.z, this->cross_sum(r, q, xx, yy)),
                   .f = f.sub(zz, t),
                   .g = f.add(zz, t),
                   .h = f.mul(r.z, this->minus_a_times(yy, xx))});
    return Sum::done;
  }

  /// add-2008-bbjlp: the same with Z1 Z2 for Z1. 10M + 1S + 2D.
  Sum add(Point r, Point q) const {
    f.mul(r.z, r.z, q.z);
    return add_mixed(r, q);
  }
  void add_unified(Point r, Point q) const { add(r, q); }
};

}  // namespace ecbench::edwards
