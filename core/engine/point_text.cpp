#include "core/engine/point_text.hpp"

#include <fmt/format.h>

#include <charconv>

#include "core/base/errors.hpp"
#include "core/base/names.hpp"
#include "core/curve/reference.hpp"
#include "core/engine/multiplier.hpp"

namespace ecbench {
namespace {

constexpr std::size_t digits_per_limb = limb_bits / 4;

void write_hex(char* out, const FieldInteger& value, std::size_t bytes) {
  static constexpr auto pairs = [] {
    constexpr std::string_view digits = "0123456789abcdef";
    std::array<std::array<char, 2>, 256> all{};
    for (std::size_t i = 0; i < all.size(); ++i) all[i] = {digits[i / 16], digits[i % 16]};
    return all;
  }();
  for (std::size_t i = bytes; i-- > 0; out += 2) {
    std::copy_n(pairs[value[i / sizeof(Limb)] >> (8 * (i % sizeof(Limb))) & 0xff].data(), 2, out);
  }
}

bool read_hex(FieldInteger& value, std::string_view digits) {
  for (std::size_t i = 0; !digits.empty(); ++i) {
    const std::size_t count = std::min(digits.size(), digits_per_limb);
    const char* const end = digits.data() + digits.size();
    if (std::from_chars(end - count, end, value[i], 16).ptr != end) return false;
    digits.remove_suffix(count);
  }
  return true;
}

}  // namespace

void append_point(std::string& text, const Curve& curve, const Point& p) {
  text += p.is_infinity() ? "00" : "04";
  if (p.is_infinity()) return;
  const std::size_t start = text.size(), bytes = curve.field_bytes();
  text.resize(start + 4 * bytes);
  write_hex(&text[start], p.x, bytes);
  write_hex(&text[start + 2 * bytes], p.y, bytes);
}

std::string point_text(const Curve& curve, const Point& p) {
  std::string text;
  append_point(text, curve, p);
  return text;
}

struct PointReader::State {
  explicit State(const CurvePtr& curve)
      : multiplier({.curve = curve,
                    .algorithm = parse_algorithm("wnaf"),
                    .coordinates = curve->form->usual_system}),
        minus_one(curve->reduce(-1)),
        largest(to_field_integer(curve->field->size - 1)) {}

  [[nodiscard]] bool is_reduced(const FieldInteger& value) const {
    return !std::lexicographical_compare(largest.rbegin(), largest.rend(), value.rbegin(),
                                         value.rend());
  }

  [[nodiscard]] bool on_curve(const Point& p) const {
    if (p.is_infinity()) return reference::on_curve(multiplier.curve(), 0, 0);
    std::array<Limb, max_affine_limbs> affine;
    multiplier.group().read({affine.data()}, p);
    return multiplier.group().on_curve({affine.data()});
  }

  bool in_subgroup(const Point& p) {
    if (multiplier.curve().has_prime_order) return true;
    Point product;
    multiplier.multiply(product, {minus_one, p});
    return !p.is_infinity() && product == reference::negate(multiplier.curve(), p);
  }

  Multiplier multiplier;
  Scalar minus_one;
  FieldInteger largest;
};

PointReader::PointReader(CurvePtr curve) : state_(std::make_unique<State>(curve)) {}
PointReader::~PointReader() = default;

Point PointReader::read(std::string_view text) {
  const Curve& curve = state_->multiplier.curve();
  const auto refusal = [&](const std::string& cause) {
    return InputError("point " + in_quotes(text) + " " + cause);
  };
  if (text == "G" || text == "g") return curve.generator;
  const std::string_view hex =
      text.substr(text.starts_with("0x") || text.starts_with("0X") ? 2 : 0);
  if (hex == "00") return {};

  const bool compressed = hex.starts_with("02") || hex.starts_with("03");
  if (!compressed && !hex.starts_with("04")) {
    throw refusal("is not G or SEC 1 hex, which is 00 or starts with 02, 03 or 04");
  }
  const std::size_t width = 2 * curve.field_bytes(), length = 2 + (compressed ? 1 : 2) * width;
  if (hex.size() != length) {
    throw refusal(fmt::format("has {} hex digits, but {} point on {} has {}", hex.size(),
                              compressed ? "a compressed" : "an uncompressed", curve.name, length));
  }
  Point p;
  if (!read_hex(p.x, hex.substr(2, width)) || !read_hex(p.y, hex.substr(2 + width))) {
    throw refusal("has a character that is not a hex digit");
  }
  if (!state_->is_reduced(p.x) || !state_->is_reduced(p.y)) {
    throw refusal("is not on the curve " + curve.name + ": a coordinate is outside its field");
  }
  if (compressed &&
      !curve.form->lift_x(p, hex[1] == '3', curve, state_->multiplier.group().field())) {
    throw refusal("is not on the curve " + curve.name +
                  ": no point of the subgroup of G has this x");
  }
  if (!compressed && !state_->on_curve(p)) throw refusal("is not on the curve " + curve.name);
  if (!state_->in_subgroup(p)) throw refusal("is outside the subgroup of G on " + curve.name);
  return p;
}

}  // namespace ecbench
