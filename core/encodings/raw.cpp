// x and y side by side, as Ethereum's precompiled contracts take them: EIP-196, EIP-197 and
// EIP-2537.
#include "core/encodings/encoding.hpp"

namespace ecbench {
namespace {

constexpr std::size_t eip2537_part_bytes = 64;

class SideBySide final : public Codec {
 public:
  SideBySide(const Plane& plane, HexLayout layout)
      : Codec(plane), layout_(layout), origin_is_a_point_(plane.holds({})) {}

  void write(std::string& text, const WrittenPoint& p) const override {
    if (p.neutral && origin_is_a_point_) {
      text += "00";
      return;
    }
    plane_.append(text, p.xy.x, layout_);
    plane_.append(text, p.xy.y, layout_);
  }

  [[nodiscard]] std::size_t digits() const override { return 2 * plane_.digits(layout_); }
  [[nodiscard]] bool confirms_itself(const PointText& /*text*/) const override { return true; }

  [[nodiscard]] WrittenPoint read(const PointText& text) const override {
    const std::size_t width = plane_.digits(layout_);
    const Point xy{plane_.element(text.hex.substr(0, width), layout_),
                   plane_.element(text.hex.substr(width), layout_)};
    if (xy.is_infinity() && !origin_is_a_point_) return {.neutral = true};
    return plane_.checked(xy);
  }

 private:
  HexLayout layout_;
  bool origin_is_a_point_;
};

std::unique_ptr<const Codec> side_by_side(const Plane& plane, HexLayout layout) {
  return std::make_unique<SideBySide>(plane, layout);
}

}  // namespace

Encoding raw_encoding() {
  return {.name = "raw",
          .description = "x and y in hex, side by side, as in EIP-196; zeros are infinity",
          .codec = [](const Plane& plane) { return side_by_side(plane, plane.layout()); },
          .in_call_data = true};
}

Encoding eip197_encoding() {
  return {
      .name = "eip197",
      .description = "As raw, but in the order x1, x0, y1, y0, as Ethereum writes G2 of BN254",
      .curves = "curves over an extension field",
      .is_defined_on = [](const Curve& curve) { return parts_in_element(curve) > 1; },
      .codec =
          [](const Plane& plane) { return side_by_side(plane, {plane.layout().part_bytes, true}); },
      .in_call_data = true};
}

Encoding eip2537_encoding() {
  return {.name = "eip2537",
          .description = "As raw, with each integer padded to 64 bytes",
          .curves = "curves whose base field has up to 512 bits",
          .is_defined_on =
              [](const Curve& curve) {
                return curve.field_bytes() <= eip2537_part_bytes * parts_in_element(curve);
              },
          .codec = [](const Plane& plane) { return side_by_side(plane, {eip2537_part_bytes}); },
          .in_call_data = true};
}

}  // namespace ecbench
