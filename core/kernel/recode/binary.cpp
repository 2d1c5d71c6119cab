#include "core/kernel/recode/binary.hpp"

#include <algorithm>

#include "core/kernel/recode/running_scalar.hpp"

namespace ecbench {

std::size_t wnaf_plain(ScalarIn k, int w, PlacedDigit* digits) {
  const std::size_t limbs = limbs_for(k.bit_length());
  RunningScalar rest{Scalar::of(k)};
  std::size_t count = 0;
  for (std::uint16_t position = 0; !rest.is_zero(limbs); ++position) {
    const int digit = wnaf_digit(rest.low(), w);
    if (digit != 0) digits[count++] = {position, static_cast<std::int16_t>(digit)};
    rest.subtract_and_halve(digit, limbs);
  }
  return count;
}

std::size_t FractionalWindow::recode(ScalarIn k, PlacedDigit* digits) const {
  const int length = k.bit_length(), narrow = width();
  PlacedDigit* next = digits;
  Limb carry = 0;  // as in `wnaf_fast`
  for (int position = 0; position <= length;) {
    const Limb differing = k.limb_at(position) ^ carry;
    position += std::countr_zero(differing);
    if (differing == 0) continue;
    const Limb window = k.bits(position, narrow + 1) | 1;
    const int found = digit(window);
    *next++ = {static_cast<std::uint16_t>(position), static_cast<std::int16_t>(found)};
    carry = 0 - static_cast<Limb>(found < 0);
    position += found == wnaf_digit(window, narrow + 1) ? narrow + 1 : narrow;
  }
  return next - digits;
}

std::size_t wnaf_fast(ScalarIn k, int w, PlacedDigit* digits) {
  const int length = k.bit_length();
  const Limb sign_bit = w > 1 ? Limb{1} << (w - 1) : 0;
  const Limb window_mask = (Limb{1} << w) - 1;
  PlacedDigit* next = digits;
  Limb carry = 0;  // all ones after a negative digit: digits are zero while the bits equal it
  for (int position = 0; position <= length;) {
    Limb word = k.limb_at(position);
    int last_start = limb_bits - 1 - w;  // the highest offset in `word` with a whole window
    for (;;) {
      const int zeros = std::countr_zero((word ^ carry) | Limb{1} << (limb_bits - 1));
      if (zeros > last_start) break;
      const Limb window = (word >> zeros & window_mask) | 1;
      const Limb negative = window & sign_bit;
      *next++ = {static_cast<std::uint16_t>(position + zeros),
                 static_cast<std::int16_t>(window - 2 * negative)};
      carry = 0 - static_cast<Limb>(negative != 0);
      word >>= zeros + w;
      position += zeros + w;
      last_start -= zeros + w;
    }
    position += std::max(last_start + 1, 0);
  }
  return next - digits;
}

}  // namespace ecbench
