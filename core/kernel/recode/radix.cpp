#include "core/kernel/recode/radix.hpp"

#include <algorithm>

#include "core/kernel/base/multiword.hpp"

namespace ecbench {

RadixRecoder::RadixRecoder(const Limb* blinding_order, std::uint32_t base, int digits, int bits)
    : order(blinding_order),
      limb_radix(base),
      radix(base),
      rows(static_cast<std::uint16_t>(digits)),
      limbs(static_cast<std::uint8_t>(limbs_for(bits))) {
  for (; limb_radix <= ~Limb{0} / base; limb_radix *= base) ++digits_per_limb;
}

void RadixRecoder::recode(ScalarIn k, std::uint64_t blinding, std::int32_t* digits) const {
  Scalar rest = Scalar::of(k);
  std::size_t size = limbs;
  for (std::size_t i = 0; order != nullptr && i < limbs_for(64); ++i) {
    add_product(&rest.limbs[i], order, size - i, static_cast<Limb>(blinding >> i * limb_bits));
  }
  const Limb base = radix, divisor = limb_radix;
  for (int left = rows; left > 0; left -= digits_per_limb) {
    while (size > 0 && rest.limbs[size - 1] == 0) --size;
    Limb part = 0;
    for (std::size_t i = size; i-- > 0;) {
      const Limb low = rest.limbs[i];
      rest.limbs[i] = static_cast<Limb>((DoubleLimb{part} << limb_bits | low) / divisor);
      part = low - rest.limbs[i] * divisor;
    }
    for (int i = std::min<int>(left, digits_per_limb); i > 0; --i, part /= base) {
      *digits++ = static_cast<std::int32_t>(part % base);
    }
  }
}

}  // namespace ecbench
