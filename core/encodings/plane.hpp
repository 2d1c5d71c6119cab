// What the encodings share: a curve's coordinates as hex, and the points that one coordinate fixes.
#pragma once

#include <string>
#include <string_view>

#include "core/base/errors.hpp"
#include "core/curve/form.hpp"

namespace ecbench {

/// Text is no point of the curve. The message ends a sentence that starts with the text.
struct BadPoint : InputError {
  using InputError::InputError;
};

/// A point as it is written: unlike Point, it tells (0, 0) from the neutral element.
struct WrittenPoint {
  Point xy;
  bool neutral = false;

  static WrittenPoint of(const ExactPoint& p) {
    return {p.neutral ? Point{} : p.plain(), p.neutral};
  }
  [[nodiscard]] ExactPoint exact() const { return {to_integer(xy.x), to_integer(xy.y), neutral}; }
};

/// An element is a list of *parts*, which are integers of the base field: one, or c0 and c1 over a
/// quadratic extension. Each is big-endian.
struct HexLayout {
  std::size_t part_bytes;
  bool highest_part_first = false;
};

std::size_t parts_in_element(const Curve& curve);

/// Whether the curve is y^2 = x^3 + ax + b over GF(p) or an extension of it.
bool is_short_weierstrass(const Curve& curve);

/// For one thread.
class Plane {
 public:
  explicit Plane(const CurvePtr& curve);

  /// As its user wrote it.

  [[nodiscard]] const Curve& curve() const { return *curve_; }

  [[nodiscard]] const FieldView& field() const { return group_->field(); }

  /// With parts as wide as the base field.
  [[nodiscard]] HexLayout layout() const { return {part_bytes_}; }
  /// The length of an element in hex.
  [[nodiscard]] std::size_t digits(HexLayout layout) const {
    return 2 * parts_ * layout.part_bytes;
  }
  [[nodiscard]] std::size_t digits() const { return digits(layout()); }
  /// Whether a point is too long to be taken for another number or another form by chance.
  [[nodiscard]] bool is_wide() const { return part_bytes_ >= 8; }

  void append(std::string& text, const FieldInteger& element, HexLayout layout) const;
  void append(std::string& text, const FieldInteger& element) const {
    append(text, element, layout());
  }
  /// An integer, or `(c0, c1)`.
  void append_decimal(std::string& text, const FieldInteger& element) const;

  /// From exactly `digits(layout)` characters. Throws BadPoint.
  [[nodiscard]] FieldInteger element(std::string_view hex, HexLayout layout) const;
  [[nodiscard]] FieldInteger element(std::string_view hex) const { return element(hex, layout()); }
  /// Throws BadPoint.
  [[nodiscard]] FieldInteger element(const Integer& value) const;

  /// Whether the element is above its negative, when the highest parts are compared first.
  [[nodiscard]] bool is_upper(const FieldInteger& element) const;

  [[nodiscard]] bool holds(const Point& xy) const;
  /// Throws BadPoint unless the curve holds it.
  [[nodiscard]] WrittenPoint checked(const Point& xy) const;
  /// The point with this x and SEC 1's sign. Throws BadPoint.
  [[nodiscard]] WrittenPoint lift(const FieldInteger& x, bool odd) const;
  [[nodiscard]] WrittenPoint negative(const WrittenPoint& p) const;

  [[noreturn]] void refuse_as_off_curve(const std::string& detail = {}) const;

 private:
  [[nodiscard]] std::span<const Limb> part(const FieldInteger& element, std::size_t i) const {
    return std::span(element).subspan(i * part_limbs_, part_limbs_);
  }
  [[noreturn]] void refuse_as_unreduced() const;

  CurvePtr curve_;
  CurvePtr model_;  ///< over the same field, and with a group that holds every point
  GroupPtr group_;
  std::size_t parts_, part_limbs_, part_bytes_;
  FieldInteger largest_part_, middle_part_;
};

/// Lower-case hex.
void append_hex_bytes(std::string& text, std::span<const std::uint8_t> bytes);

/// Exactly `bytes.size()` bytes, in their order. Throws BadPoint.
void read_hex_bytes(std::span<std::uint8_t> bytes, std::string_view hex);

}  // namespace ecbench
