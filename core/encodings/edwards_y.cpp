// An Edwards curve's y, little-endian, with the sign of x in the last bit. RFC 8032 sets that for
// an odd x, and iden3's libraries for an x above p/2.
#include "core/encodings/encoding.hpp"

namespace ecbench {
namespace {

class YWithSign : public Codec {
 public:
  explicit YWithSign(const Plane& plane)
      : Codec(plane), compression_(plane.curve().form->compression(plane.curve())) {}

  void write(std::string& text, const WrittenPoint& p) const override {
    Storage storage;
    const std::span bytes = std::span(storage).first(compression_->bytes());
    compression_->write(bytes, p.xy, plane_.field());
    bytes.back() &= ~sign_bit;
    if (has_sign(p.xy.x)) bytes.back() |= sign_bit;
    append_hex_bytes(text, bytes);
  }

  [[nodiscard]] std::size_t digits() const override { return 2 * compression_->bytes(); }

  [[nodiscard]] WrittenPoint read(const PointText& text) const override {
    Storage storage;
    const std::span bytes = std::span(storage).first(compression_->bytes());
    read_hex_bytes(bytes, text.hex);
    Point xy;
    if (const char* flaw = compression_->read(xy, bytes, false, plane_.field())) {
      throw BadPoint("is no point of " + plane_.curve().name + ": " + flaw);
    }
    const WrittenPoint p{xy, xy.is_infinity()};
    return has_sign(xy.x) == ((bytes.back() & sign_bit) != 0) ? p : plane_.negative(p);
  }

 protected:
  [[nodiscard]] virtual bool has_sign(const FieldInteger& x) const { return x[0] % 2 == 1; }

 private:
  using Storage = std::array<std::uint8_t, Compression::most_bytes>;
  static constexpr std::uint8_t sign_bit = 0x80;

  std::unique_ptr<const Compression> compression_;
};

class Iden3 final : public YWithSign {
 public:
  using YWithSign::YWithSign;

 protected:
  [[nodiscard]] bool has_sign(const FieldInteger& x) const override { return plane_.is_upper(x); }
};

bool is_prime_edwards(const Curve& curve) {
  return curve.form_name == "twisted-edwards" && parts_in_element(curve) == 1;
}

bool has_equation_of(const Curve& curve, const char* name) {
  const CurvePtr named = named_curve(name);
  return curve.p == named->p && curve.coefficients == named->coefficients;
}

}  // namespace

Encoding rfc8032_encoding() {
  return {.name = "rfc8032",
          .description = "y in little-endian hex, with the top bit set for an odd x, as in EdDSA",
          .curves = "Edwards curves over a prime field",
          .is_defined_on = is_prime_edwards,
          .codec = make_codec<YWithSign>,
          .caution = [](const Curve& curve) -> std::string {
            if (!has_equation_of(curve, "BabyJubjub")) return {};
            return "no standard defines rfc8032 on BabyJubjub, and half of the points of circom "
                   "and iden3 come out negated under it; for those, give --encoding iden3";
          },
          .little_endian = true};
}

Encoding iden3_encoding() {
  return {.name = "iden3",
          .description = "y in little-endian hex, with the top bit set for x > p/2, as in circom",
          .curves = "Edwards curves over a prime field, other than those of RFC 8032",
          .is_defined_on =
              [](const Curve& curve) {
                return is_prime_edwards(curve) && !has_equation_of(curve, "Ed25519") &&
                       !has_equation_of(curve, "Ed448");
              },
          .codec = make_codec<Iden3>,
          .little_endian = true};
}

}  // namespace ecbench
