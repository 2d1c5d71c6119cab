#include "core/kernel/recode/rule.hpp"

namespace ecbench {

std::size_t RuleRecoder::recode(const ScalarsIn& scalars, Code* codes,
                                std::uint8_t* /*work*/) const {
  // One word holds the carry, the look-ahead and the next stretch of bits.
  constexpr int ahead = 16;
  constexpr int stretch = limb_bits / 2;
  const ScalarIn k = scalars[0], l = scalars.size > 1 ? scalars[1] : ScalarIn{};
  const int length = joint_length(k, l);
  const int shift = bits_;
  const std::int64_t mask = (1 << shift) - 1;
  const RuleEntry* const entries = entries_;

  auto x = static_cast<std::int64_t>(k.bits(0, ahead));
  auto y = static_cast<std::int64_t>(l.bits(0, ahead));
  auto count = static_cast<int>(max_codes(length));
  for (int position = 0; position < count;) {
    if (position + ahead < length) {
      x += static_cast<std::int64_t>(k.bits(position + ahead, stretch)) << ahead;
      y += static_cast<std::int64_t>(l.bits(position + ahead, stretch)) << ahead;
    }
    for (const int end = std::min(position + stretch, count); position < end; ++position) {
      const RuleEntry& entry = entries[(x & mask) | (y & mask) << shift];
      x = (x - entry.x) >> 1;
      y = (y - entry.y) >> 1;
      codes[position] = entry.code;
    }
  }
  while (count > 0 && codes[count - 1] == 0) --count;
  return count;
}

}  // namespace ecbench
