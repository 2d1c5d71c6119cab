#pragma once

#include "core/kernel/formulas/law.hpp"

namespace ecbench {

/// (x, y) under any law of chords and tangents: one inversion in every operation.
template <class AffineLaw>
struct AffineCoordinates : AffineLaw {
  ECBENCH_EXTENDS(AffineLaw);
  using Point = Entry;

  void lift(Point r, Entry p) const { this->copy(r, p); }
  void double_point(Point r) const {
    Element divisor;
    this->tangent_denominator(divisor, r);
    if (f.is_zero(divisor) || this->is_neutral(r)) return this->set_neutral(r);  // of order 2
    this->double_affine(r, f.invert(divisor));
  }

  bool triple_point([[maybe_unused]] Point r) const {
    if constexpr (requires { &AffineLaw::triple_affine; }) return this->triple_affine(r);
    return false;
  }

  Sum add_mixed(Point r, Entry q) const {
    if (f.equal(r.x, q.x)) return f.equal(r.y, q.y) ? Sum::equal : Sum::opposite;
    Element divisor;
    this->denominator(divisor, r, q);
    this->add_affine(r, q, f.invert(divisor));
    return Sum::done;
  }

  Sum add(Point r, Point q) const { return add_mixed(r, q); }
};

}  // namespace ecbench
