#pragma once

#include "core/kernel/formulas/edwards/law.hpp"

namespace ecbench::edwards {

/// (x, y). The two denominators of an operation share one inversion.
template <class F>
struct AffineCoordinates : AffineLaw<F> {
  ECBENCH_EXTENDS(AffineLaw<F>);
  using Point = Entry;

  void lift(Point r, Entry p) const { this->copy(r, p); }

  /// 6M + 2S + 1D + 1I.
  void double_point(Point r) const {
    const Element xx = f.sqr(r.x);
    const Element yy = f.sqr(r.y);
    const Element difference = this->minus_a_times(yy, xx);
    const Element sum = f.sub(f.twice(yy), difference);
    divide(r, f.twice(f.mul(r.x, r.y)), sum, difference, f.sub(f.twice(f.one()), sum));
  }

  /// 10M + 2S + 1D + 1I.
  bool triple_point(Point r) const {
    typename Base::TriplingFactors thrice;
    this->tripling_factors(thrice, f.sqr(r.x), f.sqr(r.y),
                           [&](In sum) { return f.sub(f.twice(f.one()), sum); });
    divide(r, f.cold_mul(r.x, thrice.e), thrice.g, f.cold_mul(r.y, thrice.h), thrice.f);
    return true;
  }

  /// 9M + 2D + 1I.
  Sum add_mixed(Point r, Entry q) const {
    const Element xx = f.mul(r.x, q.x);
    const Element yy = f.mul(r.y, q.y);
    const Element t = f.mul(this->d, f.mul(xx, yy));
    divide(r, this->cross_sum(r, q, xx, yy), f.add(f.one(), t), this->minus_a_times(yy, xx),
           f.sub(f.one(), t));
    return Sum::done;
  }

  Sum add(Point r, Point q) const { return add_mixed(r, q); }

 private:
  /// r = (x / under_x, y / under_y). 5M + 1I.
  void divide(Point r, In x, In under_x, In y, In under_y) const {
    const Element inverse = f.invert(f.cold_mul(under_x, under_y));
    f.copy(r.x, f.cold_mul(f.cold_mul(x, under_y), inverse));
    f.copy(r.y, f.cold_mul(f.cold_mul(y, under_x), inverse));
  }
};

}  // namespace ecbench::edwards
