#pragma once

#include "core/kernel/formulas/jacobian.hpp"

namespace ecbench {

/// (X, Y, Z, aZ^4) (Cohen, Miyaji and Ono, 1998). For a = 0 the last coordinate is never touched,
/// and the costs are Jacobian's.
template <class F>
struct ModifiedJacobian : Jacobian<F> {
  using Jacobian<F>::Jacobian, Jacobian<F>::f, Jacobian<F>::at, Jacobian<F>::kind, Jacobian<F>::z;
  using Element = typename F::Element;
  using In = const Limb*;
  static constexpr std::size_t size = 4;

  void lift(Limb* r) const {
    Jacobian<F>::lift(r);
    f.copy(at(r, 3), this->a.data());
  }

  /// 4M + 4S.
  void double_point(Limb* r) const {
    if (kind == CoefficientA::zero) return Jacobian<F>::double_point(r);
    const Element yy = f.sqr(at(r, 1));
    const Element slope = this->half_tangent(f.sqr(r), at(r, 3));
    f.mul(at(r, 2), at(r, 1), z(r));
    Element s, yyyy;
    this->double_xy(r, yy, slope, s, yyyy);
    f.mul(at(r, 3), at(r, 3), yyyy);
  }

  /// Jacobian's and 2S, and 1M unless a = -3.
  Sum add_mixed(Limb* r, In x, In y) const { return refresh(r, Jacobian<F>::add_mixed(r, x, y)); }
  Sum add(Limb* r, In q, In y) const { return refresh(r, Jacobian<F>::add(r, q, y)); }

 private:
  Sum refresh(Limb* r, Sum outcome) const {
    if (outcome != Sum::done || kind == CoefficientA::zero) return outcome;
    const Element z4 = f.sqr(f.sqr(z(r)));
    if (kind == CoefficientA::minus_three) {
      f.negate(at(r, 3), f.template times<3>(z4));
    } else {
      f.mul(at(r, 3), this->a.data(), z4);
    }
    return outcome;
  }
};

}  // namespace ecbench
