// What all coordinate systems share.
//
// A point is its coordinates packed side by side. A *law* is the affine group law of one form of
// curve. A *coordinate system* derives from a law and adds:
//   size                     how many coordinates a point has
//   lift(r)                  fills in the coordinates after X and Y for Z = 1
//   z(p)                     the coordinate that is zero at infinity, and that `scale` needs
//   inverted scale(out, p, inverse)   the affine point negated_y(r, p)          the second
//   coordinate of -p double_point(r)          r = 2r, for finite r add_mixed(r, x, y)       r +=
//   (x, y), both finite add(r, q, y)             r += q with `y` in place of its second coordinate,
//   both finite
// Costs count M, S and I; the tests assert them.
#pragma once

#include "core/kernel/field/field.hpp"

namespace ecbench {

/// An addition formula leaves its accumulator alone unless it returns `done`.
enum class Sum { done, equal, opposite };

template <class F>
struct LawBase {
  using FieldType = F;
  /// Whether `denominator` reads its y.
  static constexpr bool divides_by_y = false;

  LawBase(const Curve& curve, const FieldData& data, Tally* tally)
      : f(data, tally), a(data.element(curve.a)), b(data.element(curve.b)) {}

  /// Coordinate i of a point.
  template <class T>
  ECBENCH_INLINE T* at(T* point, std::size_t i) const {
    return point + i * f.limbs();
  }

  [[nodiscard]] ECBENCH_INLINE bool is_affine_infinity(const Limb* p) const {
    return f.is_zero(p) && f.is_zero(at(p, 1));
  }

  /// For two points with one x, whose second coordinates differ by `difference`.
  [[nodiscard]] ECBENCH_INLINE Sum same_x(const Limb* difference) const {
    return f.is_zero(difference) ? Sum::equal : Sum::opposite;
  }

  void read(Limb* r, PointIn p) const {
    f.data().from_integer(r, p.x);
    f.data().from_integer(at(r, 1), p.y);
  }

  void write(PointOut out, const Limb* p) const {
    f.data().to_integer(out.x, p);
    f.data().to_integer(out.y, at(p, 1));
  }

  F f;
  FieldInteger a, b;
};

}  // namespace ecbench
