#pragma once

#include "core/kernel/formulas/law.hpp"

namespace ecbench {

/// (x, y), on a curve of either form: one inversion in every operation.
template <class AffineLaw>
struct AffineCoordinates : AffineLaw {
  using AffineLaw::AffineLaw, AffineLaw::f, AffineLaw::at;
  using In = const Limb*;
  static constexpr std::size_t size = 2;

  void lift(Limb* /*r*/) const {}
  void negated_y(Limb* r, In p) const { this->negated_affine_y(r, p); }
  void double_point(Limb* r) const { this->double_affine(r); }

  /// 2M + 1S + 1I.
  Sum add_mixed(Limb* r, In x, In y) const {
    if (f.equal(r, x)) return f.equal(at(r, 1), y) ? Sum::equal : Sum::opposite;
    typename AffineLaw::Element divisor;
    this->denominator(divisor, r, x, y);
    this->add_affine(r, x, y, f.invert(divisor));
    return Sum::done;
  }

  Sum add(Limb* r, In q, In y) const { return add_mixed(r, q, y); }
};

}  // namespace ecbench
