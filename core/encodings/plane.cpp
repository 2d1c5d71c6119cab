#include "core/encodings/plane.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "core/backends/backends.hpp"
#include "core/curve/model.hpp"
#include "core/curve/reference.hpp"

namespace ecbench {
namespace {

constexpr std::size_t digits_per_limb = limb_bits / 4;

constexpr auto hex_pairs = [] {
  constexpr std::string_view digits = "0123456789abcdef";
  std::array<std::array<char, 2>, 256> all{};
  for (std::size_t i = 0; i < all.size(); ++i) all[i] = {digits[i / 16], digits[i % 16]};
  return all;
}();

template <class Word>
Word hex_word(std::string_view digits) {
  Word value = 0;
  const char* const end = digits.data() + digits.size();
  if (std::from_chars(digits.data(), end, value, 16).ptr != end) {
    throw BadPoint("has a character that is not a hex digit");
  }
  return value;
}

/// `bound` has at least as many limbs as `value`, and its others are zero.
bool is_above(std::span<const Limb> value, const FieldInteger& bound) {
  const auto limit = std::span(bound).first(value.size());
  return std::lexicographical_compare(limit.rbegin(), limit.rend(), value.rbegin(), value.rend());
}

}  // namespace

std::size_t parts_in_element(const Curve& curve) { return curve.field->degree; }

bool is_short_weierstrass(const Curve& curve) {
  return curve.form_name == "weierstrass" && curve.field->characteristic != 2;
}

Plane::Plane(const CurvePtr& curve)
    : curve_(as_written(curve)),
      model_(model_for(curve, curve->form->general_system).curve),
      group_(make_group(*model_, "affine", "auto")),
      parts_(parts_in_element(*curve_)),
      part_limbs_(curve_->limbs / parts_),
      part_bytes_(curve_->field_bytes() / parts_),
      largest_part_(to_field_integer(curve_->field->ground().size - 1)),
      middle_part_(to_field_integer(curve_->field->ground().size / 2)) {}

void Plane::append(std::string& text, const FieldInteger& element, HexLayout layout) const {
  text.resize(text.size() + digits(layout), '0');
  char* end = text.data() + text.size();
  for (std::size_t i = 0; i < parts_; ++i, end -= 2 * layout.part_bytes) {
    const auto limbs = part(element, layout.highest_part_first ? i : parts_ - 1 - i);
    for (std::size_t byte = 0; byte < part_bytes_; ++byte) {
      const Limb value = limbs[byte / sizeof(Limb)] >> (8 * (byte % sizeof(Limb))) & 0xff;
      std::copy_n(hex_pairs[value].data(), 2, end - 2 * (byte + 1));
    }
  }
}

void Plane::append_decimal(std::string& text, const FieldInteger& element) const {
  if (parts_ > 1) text += '(';
  for (std::size_t i = 0; i < parts_; ++i) {
    if (i > 0) text += ", ";
    text += to_integer(part(element, i)).get_str();
  }
  if (parts_ > 1) text += ')';
}

FieldInteger Plane::element(std::string_view hex, HexLayout layout) const {
  FieldInteger value{};
  for (std::size_t i = 0; i < parts_; ++i) {
    const std::size_t place = layout.highest_part_first ? parts_ - 1 - i : i;
    std::string_view rest = hex.substr(place * 2 * layout.part_bytes, 2 * layout.part_bytes);
    for (std::size_t limb = 0; !rest.empty(); ++limb) {
      const std::size_t count = std::min(rest.size(), digits_per_limb);
      const Limb word = hex_word<Limb>(rest.substr(rest.size() - count));
      rest.remove_suffix(count);
      if (limb < part_limbs_) {
        value[i * part_limbs_ + limb] = word;
      } else if (word != 0) {
        refuse_as_unreduced();
      }
    }
    if (is_above(part(value, i), largest_part_)) refuse_as_unreduced();
  }
  return value;
}

FieldInteger Plane::element(const Integer& value) const {
  if (!curve_->field->holds(value)) refuse_as_unreduced();
  return to_field_integer(value);
}

bool Plane::is_upper(const FieldInteger& element) const {
  for (std::size_t i = parts_; i-- > 0;) {
    const auto limbs = part(element, i);
    if (std::ranges::any_of(limbs, std::identity())) return is_above(limbs, middle_part_);
  }
  return false;
}

bool Plane::holds(const Point& xy) const {
  if (xy.is_infinity() || model_ != curve_)
    return curve_->form->satisfies(*curve_, WrittenPoint{xy}.exact());
  std::array<Limb, max_affine_limbs> affine;
  group_->read({affine.data()}, xy);
  return group_->on_curve({affine.data()});
}

WrittenPoint Plane::checked(const Point& xy) const {
  if (!holds(xy)) refuse_as_off_curve();
  return {xy};
}

WrittenPoint Plane::lift(const FieldInteger& x, bool odd) const {
  Point p{x};
  if (curve_->form->lift_x(p, odd, *curve_, field())) return {p};
  // That leaves out the points of order 2.
  const std::optional<Integer> y = reference::y_at(*curve_, to_integer(x), odd);
  if (!y) refuse_as_off_curve(": no point has this x");
  return {{x, to_field_integer(*y)}};
}

WrittenPoint Plane::negative(const WrittenPoint& p) const {
  return WrittenPoint::of(reference::negate(*curve_, p.exact()));
}

void Plane::refuse_as_off_curve(const std::string& detail) const {
  throw BadPoint("is not on the curve " + curve_->name + detail);
}

void Plane::refuse_as_unreduced() const {
  refuse_as_off_curve(": a coordinate is outside its field");
}

void append_hex_bytes(std::string& text, std::span<const std::uint8_t> bytes) {
  for (const std::uint8_t byte : bytes) text.append(hex_pairs[byte].data(), 2);
}

void read_hex_bytes(std::span<std::uint8_t> bytes, std::string_view hex) {
  if (hex.size() != 2 * bytes.size()) {
    throw BadPoint(
        fmt::format("has {} characters, but must be {} hex digits", hex.size(), 2 * bytes.size()));
  }
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    bytes[i] = hex_word<std::uint8_t>(hex.substr(2 * i, 2));
  }
}

}  // namespace ecbench
