#pragma once

#include "core/kernel/formulas/weierstrass/jacobian.hpp"

namespace ecbench::weierstrass {

/// (X, Y, Z, aZ^4) (Cohen, Miyaji and Ono, 1998). For a = 0 the last coordinate is never touched,
/// and the costs are Jacobian's.
template <class F>
struct ModifiedJacobian : Jacobian<F> {
  ECBENCH_EXTENDS(Jacobian<F>);
  using Base::a, Base::kind;
  struct Point : Xyz<F> {
    Ref az4;
  };

  void lift(Point r, Entry p) const {
    Base::lift(r, p);
    f.copy(r.az4, a);
  }

  /// 4M + 4S.
  void double_point(Point r) const {
    if (kind == CoefficientA::zero) return Base::double_point(r);
    const Element yy = f.sqr(r.y);
    const Element slope = this->half_tangent(f.sqr(r.x), r.az4);
    f.mul(r.z, r.y, r.z);
    Element s, yyyy;
    this->double_xy(r, yy, slope, {s, yyyy});
    f.mul(r.az4, r.az4, yyyy);
  }

  /// 9M + 6S.
  bool triple_point(Point r) const {
    if (kind == CoefficientA::zero) return Base::triple_point(r);
    typename Base::Growth z;
    this->triple_xy(r, this->half_tangent(f.sqr(r.x), r.az4), z);
    f.mul(r.z, r.z, z.e);
    f.mul(r.az4, r.az4, f.sqr(z.ee));
    return true;
  }

  /// Jacobian's would not keep aZ^4.
  bool quintuple_point(Point r) const = delete;

  /// Jacobian's and 2S, and 1M unless a = -3.
  Sum add_mixed(Point r, Entry q) const { return refresh(r, Base::add_mixed(r, q)); }
  Sum add(Point r, Point q) const { return refresh(r, Base::add(r, q)); }

 private:
  Sum refresh(Point r, Sum outcome) const {
    if (outcome != Sum::done || kind == CoefficientA::zero) return outcome;
    const Element z4 = f.sqr(f.sqr(r.z));
    if (kind == CoefficientA::minus_three) {
      f.negate(r.az4, f.template times<3>(z4));
    } else {
      f.mul_constant(r.az4, a, z4);
    }
    return outcome;
  }
};

}  // namespace ecbench::weierstrass
