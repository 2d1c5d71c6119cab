// One coordinate, which stands for the point whose other coordinate is even. Infinity is O.

#include "core/base/notation.hpp"
#include "core/base/numeral.hpp"
#include "core/encodings/encoding.hpp"

namespace ecbench {
namespace {

/// BIP-340's x, in hex.
class XInHex final : public Codec {
 public:
  using Codec::Codec;

  void write(std::string& text, const WrittenPoint& p) const override {
    if (p.neutral) {
      text += 'O';
    } else {
      plane_.append(text, p.xy.x);
    }
  }

  [[nodiscard]] std::size_t digits() const override { return plane_.digits(); }
  [[nodiscard]] bool fits(const PointText& text) const override {
    return Codec::fits(text) && (owns_its_length() || text.hex[0] < '8');
  }
  /// Where x leaves a bit spare, libraries keep a sign there, and many write x little-endian.
  [[nodiscard]] bool owns_its_length() const override { return plane_.curve().field_bits % 8 == 0; }

  [[nodiscard]] WrittenPoint read(const PointText& text) const override {
    return plane_.lift(plane_.element(text.hex), false);
  }
};

/// A Montgomery curve's u, as an integer.
class UAsInteger final : public Codec {
 public:
  using Codec::Codec;

  void write(std::string& text, const WrittenPoint& p) const override {
    if (p.neutral) {
      text += 'O';
    } else {
      plane_.append_decimal(text, p.xy.x);
    }
  }

  /// SEC 1's hex starts with a zero, and raw hex is longer than any decimal u.
  [[nodiscard]] bool fits(const PointText& text) const override {
    if (plane_.is_wide() && text.hex.size() >= 2 * plane_.digits()) return false;
    if (has_hex_prefix(text.typed)) return text.hex.size() <= plane_.digits() && text.hex != "00";
    return text.typed == "0" || !text.typed.starts_with('0');
  }

  [[nodiscard]] WrittenPoint read(const PointText& text) const override {
    const Curve& curve = plane_.curve();
    const Integer typed = parse_constant(text.typed, curve.p);
    const Integer u = typed < 0 ? Integer(typed + curve.p) : typed;
    const FieldInteger x = plane_.element(u);
    try {
      return plane_.lift(x, false);
    } catch (const BadPoint&) {
      plane_.refuse_as_off_curve(", but on its twist, which only --encoding rfc7748 takes");
    }
  }
};

bool is_montgomery(const Curve& curve) { return curve.form_name == "montgomery"; }

}  // namespace

Encoding x_only_encoding() {
  return {.name = "x-only",
          .description = "x in hex, as in BIP-340, or a Montgomery curve's u in decimal; y is even",
          .curves = "Weierstrass and Montgomery curves over a prime field",
          .is_defined_on =
              [](const Curve& curve) {
                return parts_in_element(curve) == 1 &&
                       (is_short_weierstrass(curve) || is_montgomery(curve));
              },
          .codec =
              [](const Plane& plane) {
                return is_montgomery(plane.curve()) ? make_codec<UAsInteger>(plane)
                                                    : make_codec<XInHex>(plane);
              }};
}

}  // namespace ecbench
