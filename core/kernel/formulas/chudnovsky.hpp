#pragma once

#include "core/kernel/formulas/weighted.hpp"

namespace ecbench {

/// (X, Y, Z, Z^2, Z^3) (Chudnovsky and Chudnovsky, 1986).
template <class F>
struct Chudnovsky : Weighted<F> {
  using Weighted<F>::Weighted, Weighted<F>::f, Weighted<F>::at, Weighted<F>::z;
  using Element = typename F::Element;
  using In = const Limb*;
  static constexpr std::size_t size = 5;

  void lift(Limb* r) const {
    for (std::size_t i = 2; i < size; ++i) f.copy(at(r, i), f.one());
  }

  /// 5M + 4S for a = -3, 4M + 5S for a = 0, else 5M + 6S.
  void double_point(Limb* r) const {
    const Element yy = f.sqr(at(r, 1));
    const Element slope = this->half_slope(r, zz(r));
    f.mul(at(r, 2), at(r, 1), z(r));
    this->double_xy(r, yy, slope);
    refresh(r);
  }

  /// 8M + 3S.
  Sum add_mixed(Limb* r, In x, In y) const {
    const Element h = f.sub(f.mul(x, zz(r)), r);
    const Element rise = f.sub(f.mul(y, zzz(r)), at(r, 1));
    if (f.is_zero(h)) return this->same_x(rise);
    this->add_xyz(r, r, at(r, 1), z(r), h, rise);
    refresh(r);
    return Sum::done;
  }

  /// 11M + 3S.
  Sum add(Limb* r, In q, In y) const {
    const Element u1 = f.mul(r, zz(q));
    const Element s1 = f.mul(at(r, 1), zzz(q));
    const Element h = f.sub(f.mul(q, zz(r)), u1);
    const Element rise = f.sub(f.mul(y, zzz(r)), s1);
    if (f.is_zero(h)) return this->same_x(rise);
    this->add_xyz(r, u1, s1, f.mul(z(r), z(q)), h, rise);
    refresh(r);
    return Sum::done;
  }

 private:
  [[nodiscard]] ECBENCH_INLINE In zz(In p) const { return at(p, 3); }
  [[nodiscard]] ECBENCH_INLINE In zzz(In p) const { return at(p, 4); }

  ECBENCH_INLINE void refresh(Limb* r) const {
    f.sqr(at(r, 3), z(r));
    f.mul(at(r, 4), zz(r), z(r));
  }
};

}  // namespace ecbench
