// Sums k_0 P_0 + k_1 P_1 + ..., as views of scalars and points that are stored elsewhere.
#pragma once

#include <concepts>
#include <span>
#include <type_traits>

#include "core/kernel/base/point.hpp"
#include "core/kernel/base/scalar.hpp"

namespace ecbench {

/// How many terms a sum has, and how many of them, from the first, have a fixed base. The points of
/// the others are fresh in every operation.
struct Shape {
  static constexpr std::size_t most_terms = std::size_t{1} << 24;  ///< that a user may ask for

  std::size_t terms = 1;
  std::size_t fixed = 0;
  /// One term, of which only x goes in and comes out. Its scalar may be as long as p.
  bool x_alone = false;

  auto operator<=>(const Shape&) const = default;
  [[nodiscard]] constexpr std::size_t fresh() const { return terms - fixed; }
  /// Where an algorithm treats two kinds of terms apart: the fixed ones, or else the first alone.
  [[nodiscard]] constexpr std::size_t leading() const { return fixed > 0 ? fixed : 1; }

  static const Shape variable_base, fixed_base, double_scalar, fixed_double_scalar, x_only;
};

inline constexpr Shape Shape::variable_base{1, 0};
inline constexpr Shape Shape::fixed_base{1, 1};
inline constexpr Shape Shape::double_scalar{2, 0};
inline constexpr Shape Shape::fixed_double_scalar{2, 1};
inline constexpr Shape Shape::x_only{1, 0, true};

constexpr bool has_fixed_base(Shape shape) { return shape.fixed > 0; }

/// Scalars of one width, side by side.
struct ScalarsIn {
  const Limb* limbs = nullptr;
  std::size_t width = 0;  ///< in limbs
  std::size_t size = 0;

  ScalarsIn() = default;
  ScalarsIn(const Limb* first, std::size_t each, std::size_t count)
      : limbs(first), width(each), size(count) {}
  ScalarsIn(ScalarIn k) : ScalarsIn(k.limbs, k.size, 1) {}
  ScalarsIn(const Scalar& k) : ScalarsIn(ScalarIn(k)) {}
  template <std::convertible_to<std::span<const Scalar>> Values>
  ScalarsIn(const Values& k)
      : ScalarsIn(k.empty() ? nullptr : k[0].limbs.data(), Scalar::max_limbs, k.size()) {}

  ScalarIn operator[](std::size_t i) const { return {limbs + i * width, width}; }
  [[nodiscard]] ScalarsIn slice(std::size_t first, std::size_t count) const {
    return {limbs + first * width, width, count};
  }
};

/// Points side by side, each as its x and then its y. `One` is PointIn or PointOut.
template <class One>
struct PointViews {
  using Word = std::remove_pointer_t<decltype(One::x)>;
  using Value = std::conditional_t<std::is_const_v<Word>, const Point, Point>;

  Word* limbs = nullptr;
  std::size_t width = 0;  ///< of a coordinate, in limbs: at least the field's
  std::size_t size = 0;

  PointViews() = default;
  PointViews(Word* first, std::size_t each, std::size_t count)
      : limbs(first), width(each), size(count) {}
  PointViews(Value& p) : PointViews(p.x.data(), max_field_limbs, 1) {}
  template <std::convertible_to<std::span<Value>> Values>
  PointViews(Values&& p)
      : PointViews(p.empty() ? nullptr : p[0].x.data(), max_field_limbs, p.size()) {}
  template <std::convertible_to<One> Other>
  PointViews(const PointViews<Other>& p) : PointViews(p.limbs, p.width, p.size) {}

  One operator[](std::size_t i) const {
    return {limbs + 2 * i * width, limbs + (2 * i + 1) * width};
  }
  [[nodiscard]] PointViews slice(std::size_t first, std::size_t count) const {
    return {limbs + 2 * first * width, width, count};
  }
};

using PointsIn = PointViews<PointIn>;
using PointsOut = PointViews<PointOut>;

/// The terms of one or more sums of one shape, sum after sum.
struct Terms {
  ScalarsIn scalars;  ///< one for each term
  PointsIn points;    ///< one for each term whose base is not fixed
};

}  // namespace ecbench
