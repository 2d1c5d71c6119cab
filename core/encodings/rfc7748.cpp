// The u that X25519 and X448 answer with. Their operands are no points, so `mul` reads those
// itself.
#include "core/encodings/encoding.hpp"

namespace ecbench {
namespace {

class LittleEndianU final : public Codec {
 public:
  using Codec::Codec;

  void write(std::string& text, const WrittenPoint& p) const override {
    std::array<std::uint8_t, sizeof(FieldInteger)> bytes;
    write_little_endian(bytes, p.xy.x);
    append_hex_bytes(text, std::span(bytes).first(plane_.curve().field_bytes()));
  }

  /// For the u of a key, which stands for the point with the even v. No text fits by its length.
  [[nodiscard]] WrittenPoint read(const PointText& text) const override {
    const Curve& curve = plane_.curve();
    std::vector<std::uint8_t> bytes(curve.field_bytes());
    read_hex_bytes(bytes, text.hex);
    const Integer u = to_integer(read_little_endian(bytes)) % (Integer(1) << curve.field_bits);
    return plane_.lift(to_field_integer(u % curve.p), false);
  }
};

}  // namespace

Encoding rfc7748_encoding() {
  return {.name = "rfc7748",
          .description = "The scalar, which is clamped, and u as the bytes of X25519 and X448",
          .curves = "Montgomery curves over a prime field",
          .is_defined_on =
              [](const Curve& curve) {
                return curve.form_name == "montgomery" && parts_in_element(curve) == 1;
              },
          .codec = make_codec<LittleEndianU>,
          .little_endian = true,
          .x_function = true};
}

}  // namespace ecbench
