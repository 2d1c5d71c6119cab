// The form that Zcash gave BLS12-381, as in draft-irtf-cfrg-pairing-friendly-curves, appendix C: x,
// or x and y, each with c1 before c0, and three flags in the top bits of the first byte.
#include <charconv>

#include "core/encodings/encoding.hpp"

namespace ecbench {
namespace {

class Zcash final : public Codec {
 public:
  explicit Zcash(const Plane& plane) : Codec(plane), layout_{plane.layout().part_bytes, true} {}

  void write(std::string& text, const WrittenPoint& p) const override {
    const std::size_t start = text.size();
    plane_.append(text, p.xy.x, layout_);
    unsigned first = first_digit(std::string_view(text).substr(start)) | is_compressed;
    if (p.neutral) first |= is_infinity;
    if (plane_.is_upper(p.xy.y)) first |= has_upper_y;
    std::to_chars(&text[start], &text[start + 1], first, 16);
  }

  [[nodiscard]] std::size_t digits() const override { return plane_.digits(); }
  [[nodiscard]] bool fits(const PointText& text) const override {
    const bool compressed = (first_digit(text.hex) & is_compressed) != 0;
    return text.hex.size() == 2 * digits() || (compressed && text.hex.size() == digits());
  }
  [[nodiscard]] bool confirms_itself(const PointText& text) const override {
    return text.hex.size() > digits();
  }

  [[nodiscard]] WrittenPoint read(const PointText& text) const override {
    const unsigned first = first_digit(text.hex);
    if ((first & is_compressed) != 0 && text.hex.size() > digits()) {
      throw BadPoint(
          "has the flag for a compressed point, and is twice as long as one of " +
          plane_.curve().name +
          (parts_in_element(plane_.curve()) == 1 ? "; for G2, give --curve BLS12-381-G2" : ""));
    }
    std::string hex(text.hex);
    if (first > 1) hex[0] = first % 2 == 1 ? '1' : '0';
    const bool upper = (first & has_upper_y) != 0;
    if ((first & is_infinity) != 0) {
      if (!upper && hex.find_first_not_of('0') == std::string::npos) return {.neutral = true};
      throw BadPoint("has the flag for infinity, but its other bits are not zero");
    }
    const FieldInteger x = plane_.element(std::string_view(hex).substr(0, digits()), layout_);
    if ((first & is_compressed) == 0) {
      if (upper) throw BadPoint("has the flag for the sign of y, but is not compressed");
      return plane_.checked({x, plane_.element(std::string_view(hex).substr(digits()), layout_)});
    }
    const WrittenPoint p = plane_.lift(x, false);
    return plane_.is_upper(p.xy.y) == upper ? p : plane_.negative(p);
  }

 private:
  /// Bits of the first hex digit.
  static constexpr unsigned is_compressed = 8, is_infinity = 4, has_upper_y = 2;

  /// 0 where there is none.
  static unsigned first_digit(std::string_view hex) {
    unsigned digit = 0;
    if (!hex.empty()) std::from_chars(hex.data(), hex.data() + 1, digit, 16);
    return digit;
  }

  HexLayout layout_;
};

}  // namespace

Encoding zcash_encoding() {
  return {
      .name = "zcash",
      .description = "x in hex with three flag bits, as in Zcash, blst and Ethereum's beacon chain",
      .curves = "G1 and G2 of BLS12-381",
      .is_defined_on =
          [](const Curve& curve) {
            return is_short_weierstrass(curve) && curve.p == named_curve("BLS12-381")->p;
          },
      .codec = make_codec<Zcash>};
}

}  // namespace ecbench
