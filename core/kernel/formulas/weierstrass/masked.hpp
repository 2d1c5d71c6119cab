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
    if (may_be_equal) {
      // With no run, X is the square of the rise: only equal points make both X and Z zero.
      const Limb equal = f.zero_mask(sum.x) & f.zero_mask(sum.z);
      Local doubled;
      c_.copy(point(doubled), point(r.limbs));
      this->double_times({doubled}, 1);
      replace(sum, point(doubled), equal);
    }
    settle(r.limbs, sum_limbs, lifted, f.zero_mask(q.x) & f.zero_mask(q.y));
  }

  void add_distinct(Accumulator r, Accumulator q) const override {
    f.note(PointOperation::addition);
    Local sum;
    c_.copy(point(sum), point(r.limbs));
    c_.template add<false>(point(sum), point(q.limbs));
    settle(r.limbs, sum, q.limbs, f.zero_mask(point(q.limbs).z));
  }

 private:
  /// r = sum, unless r or q is infinity.
  void settle(Limb* r, Limb* sum, Limb* q, Limb q_infinite) const {
    replace(point(sum), point(q), f.zero_mask(point(r).z));
    replace(point(r), point(sum), ~q_infinite);
  }
};

}  // namespace ecbench::weierstrass
