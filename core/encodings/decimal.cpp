// A textbook's (x, y), and O. PointReader takes those under every encoding.
#include "core/encodings/encoding.hpp"

namespace ecbench {
namespace {

class DecimalPair final : public Codec {
 public:
  using Codec::Codec;

  void write(std::string& text, const WrittenPoint& p) const override {
    if (p.neutral) {
      text += 'O';
      return;
    }
    plane_.append_decimal(text += '(', p.xy.x);
    plane_.append_decimal(text += ", ", p.xy.y);
    text += ')';
  }
};

}  // namespace

Encoding decimal_encoding() {
  return {.name = "decimal",
          .description = "(x, y), and O for infinity",
          .codec = make_codec<DecimalPair>};
}

}  // namespace ecbench
