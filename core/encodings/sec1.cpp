// SEC 1, 2.3.3: 00 for infinity; 04, x and y; or 02 or 03, and x.
#include "core/encodings/encoding.hpp"

namespace ecbench {
namespace {

class Sec1Whole final : public Codec {
 public:
  using Codec::Codec;

  void write(std::string& text, const WrittenPoint& p) const override {
    text += p.neutral ? "00" : "04";
    if (p.neutral) return;
    plane_.append(text, p.xy.x);
    plane_.append(text, p.xy.y);
  }

  [[nodiscard]] std::size_t digits() const override { return 2 + 2 * plane_.digits(); }
  [[nodiscard]] bool fits(const PointText& text) const override {
    return text.hex == "00" || (text.hex.size() == digits() && text.hex.starts_with("04"));
  }
  [[nodiscard]] bool confirms_itself(const PointText& /*text*/) const override { return true; }

  [[nodiscard]] WrittenPoint read(const PointText& text) const override {
    if (text.hex == "00") return {.neutral = true};
    const std::size_t width = plane_.digits();
    return plane_.checked(
        {plane_.element(text.hex.substr(2, width)), plane_.element(text.hex.substr(2 + width))});
  }
};

class Sec1Compressed final : public Codec {
 public:
  using Codec::Codec;

  void write(std::string& text, const WrittenPoint& p) const override {
    if (p.neutral) {
      text += "00";
      return;
    }
    text += plane_.curve().form->is_odd(p.xy, plane_.curve(), plane_.field()) ? "03" : "02";
    plane_.append(text, p.xy.x);
  }

  [[nodiscard]] std::size_t digits() const override { return 2 + plane_.digits(); }
  [[nodiscard]] bool fits(const PointText& text) const override {
    return text.hex.size() == digits() &&
           (text.hex.starts_with("02") || text.hex.starts_with("03"));
  }

  [[nodiscard]] WrittenPoint read(const PointText& text) const override {
    return plane_.lift(plane_.element(text.hex.substr(2)), text.hex[1] == '3');
  }
};

}  // namespace

Encoding sec1_encoding() {
  return {.name = "sec1",
          .description = "04, x and y in hex, as in SEC 1; 00 is infinity",
          .codec = make_codec<Sec1Whole>};
}

Encoding compressed_encoding() {
  return {
      .name = "compressed",
      .description = "02 or 03, which says which y is meant, and x, as in SEC 1",
      .curves = "curves that are not in general Weierstrass form",
      .is_defined_on = [](const Curve& curve) { return curve.form_name != "general-weierstrass"; },
      .codec = make_codec<Sec1Compressed>};
}

}  // namespace ecbench
