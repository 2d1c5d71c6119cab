#pragma once

#include "core/kernel/formulas/weighted.hpp"

namespace ecbench {

/// (X, Y, Z) with x = X/Z^2, y = Y/Z^3.
template <class F>
struct Jacobian : Weighted<F> {
  using Weighted<F>::Weighted, Weighted<F>::f, Weighted<F>::at, Weighted<F>::kind, Weighted<F>::z;
  using Element = typename F::Element;
  using In = const Limb*;
  static constexpr std::size_t size = 3;

  void lift(Limb* r) const { f.copy(at(r, 2), f.one()); }

  /// 4M + 4S for a = -3, 3M + 4S for a = 0, else 4M + 6S. Constant time; infinity stays infinity.
  void double_point(Limb* r) const {
    Element zz;
    if (kind != CoefficientA::zero) f.sqr(zz, z(r));
    const Element yy = f.sqr(at(r, 1));
    const Element slope = this->half_slope(r, zz);
    f.mul(at(r, 2), at(r, 1), z(r));
    this->double_xy(r, yy, slope);
  }

  /// madd-2004-hmv, 8M + 3S. Unless `checked` it is constant time, always goes on to `done`, and
  /// turns equal and opposite points alike into Z = 0.
  template <bool checked = true>
  Sum add_mixed(Limb* r, In x, In y) const {
    Element h, rise;
    differences(h, rise, r, x, y);
    if (checked && f.is_zero(h)) return this->same_x(rise);
    this->add_xyz(r, r, at(r, 1), z(r), h, rise);
    return Sum::done;
  }

  /// 12M + 4S. `checked` is as above.
  template <bool checked = true>
  Sum add(Limb* r, In q, In y) const {
    const Element zz1 = f.sqr(z(r));
    const Element zz2 = f.sqr(z(q));
    const Element yz1 = f.mul(at(r, 1), z(q));
    const Element yz2 = f.mul(y, z(r));
    const Element u1 = f.mul(r, zz2);
    const Element h = f.sub(f.mul(q, zz1), u1);
    const Element s1 = f.mul(yz1, zz2);
    const Element rise = f.sub(f.mul(yz2, zz1), s1);
    if (checked && f.is_zero(h)) return this->same_x(rise);
    this->add_xyz(r, u1, s1, f.mul(z(r), z(q)), h, rise);
    return Sum::done;
  }

  /// (x, y) under r's Z, less r. 3M + 1S.
  ECBENCH_INLINE void differences(Limb* h, Limb* rise, In r, In x, In y) const {
    const Element zz = f.sqr(z(r));
    const Element yz = f.mul(y, z(r));
    f.sub(h, f.mul(x, zz), r);
    f.sub(rise, f.mul(yz, zz), at(r, 1));
  }
};

}  // namespace ecbench
