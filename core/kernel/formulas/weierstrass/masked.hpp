#pragma once

#include "core/kernel/formulas/constant_time.hpp"
#include "core/kernel/formulas/weierstrass/jacobian.hpp"

namespace ecbench::weierstrass {

/// Jacobian additions in constant time: every case is computed, and masks pick one.
template <class F>
class MaskedJacobian final : public MaskedMoves<Jacobian<F>> {
  using Base = MaskedMoves<Jacobian<F>>;
  using Base::c_, Base::f, Base::point, Base::entry, Base::replace, typename Base::Point;
  using Local = typename Base::template Local<Point>;

 public:
  using Base::Base;

  void add(Accumulator r, Affine addend, bool may_be_equal) const override {
    f.note(PointOperation::addition);
    f.note_as(&Tally::mixed_additions);
    Local sum_limbs, lifted;
    const Point sum = point(sum_limbs);
    const Xy<F> q = entry(addend.limbs);
    c_.lift(point(lifted), q);
    c_.copy(sum, point(r.limbs));
    c_.template add_mixed<false>(sum, q);
    if (may_be_equal) double_if_equal(sum, point(r.limbs));
    settle(r.limbs, sum_limbs, lifted, f.zero_mask(q.x) & f.zero_mask(q.y));
  }

  void add(Accumulator r, Accumulator q, bool may_be_equal) const override {
    f.note(PointOperation::addition);
    Local sum;
    c_.copy(point(sum), point(r.limbs));
    c_.template add<false>(point(sum), point(q.limbs));
    if (may_be_equal) double_if_equal(point(sum), point(r.limbs));
    settle(r.limbs, sum, q.limbs, f.zero_mask(point(q.limbs).z));
  }

 private:
  /// sum = 2r, where it came of adding r to itself. With no run, X is the square of the rise: only
  /// equal points make both X and Z zero.
  [[gnu::noinline]] void double_if_equal(Point sum, Point r) const {
    const Limb equal = f.zero_mask(sum.x) & f.zero_mask(sum.z);
    Local doubled;
    c_.copy(point(doubled), r);
    this->double_times({doubled}, 1);
    replace(sum, point(doubled), equal);
  }

  /// r = sum, unless r or q is infinity.
  void settle(Limb* r, Limb* sum, Limb* q, Limb q_infinite) const {
    replace(point(sum), point(q), f.zero_mask(point(r).z));
    replace(point(r), point(sum), ~q_infinite);
  }
};

}  // namespace ecbench::weierstrass
