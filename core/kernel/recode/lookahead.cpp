#include "core/kernel/recode/lookahead.hpp"

namespace ecbench {

std::size_t LookaheadRecoder::recode(const ScalarsIn& scalars, Code* codes,
                                     std::uint8_t* /*work*/) const {
  // One word holds the carry, the look-ahead and the next stretch of bits.
  constexpr int ahead = most_bits;
  constexpr int stretch = limb_bits - ahead - 2;
  const ScalarIn k = scalars[0], l = scalars[1];
  const int ruled = ruled_columns(joint_length(k, l));
  const int shift = bits_;
  const SignedLimb mask = (1 << shift) - 1;
  const Code* const choices = choices_;
  const Column* const columns = points_.data() - 1;

  std::fill_n(codes, ruled, Code{0});
  auto x = static_cast<SignedLimb>(k.bits(0, ahead));
  auto y = static_cast<SignedLimb>(l.bits(0, ahead));
  for (int position = 0; position < ruled;) {
    x += static_cast<SignedLimb>(k.bits(position + ahead, stretch)) << ahead;
    y += static_cast<SignedLimb>(l.bits(position + ahead, stretch)) << ahead;
    const int end = std::min(position + stretch, ruled);
    // Columns of zeros are skipped, as far as this bit.
    for (Limb fence = Limb{1} << (end - position);;) {
      const int zeros = std::countr_zero(static_cast<Limb>(x | y) | fence);
      x >>= zeros;
      y >>= zeros;
      fence >>= zeros;
      position += zeros;
      if (position == end) break;
      const Code code = choices[(x & mask) | (y & mask) << shift];
      x -= columns[code].x;
      y -= columns[code].y;
      codes[position] = code;
    }
  }

  std::size_t count = ruled;
  for (Column rest{static_cast<int>(x), static_cast<int>(y)}; !rest.is_zero();) {
    rest = box_.take_column(rest, endings_, points_, [&](Code code) { codes[count++] = code; });
  }
  return count;
}

}  // namespace ecbench
