#include "core/kernel/recode/lattice.hpp"

#include "core/kernel/base/multiword.hpp"

namespace ecbench {

std::array<Lattice::Half, 2> Lattice::split(ScalarIn k) const {
  const std::size_t half = half_limbs(), stride = half_words() * limbs_a_word;
  const std::size_t order_limbs = order_words * limbs_a_word,
                    share_limbs = share_words * limbs_a_word,
                    fraction_limbs = fraction_words * limbs_a_word;
  std::array<Half, 2> halves{};
  for (std::size_t i = 0; i < half; ++i) halves[0][i] = k.limb(i);
  for (std::size_t vector = 0; vector < 2; ++vector) {
    const Limb* const share = basis + vector * (share_limbs + 2 * stride);
    std::array<Limb, 2 * Scalar::max_limbs> scaled;
    for (std::size_t i = 0; i < share_limbs; ++i) scaled[i] = opaque(0);
    for (std::size_t i = 0; i < order_limbs; ++i) {
      scaled[share_limbs + i] = add_product(&scaled[i], share, share_limbs, k.limb(i));
    }
    Limb carry = scaled[fraction_limbs - 1] >> (limb_bits - 1);  // rounds to the nearest
    for (std::size_t j = 0; j < half; ++j) {
      const Limb nearest = scaled[fraction_limbs + j] + carry;
      carry = nearest < carry ? 1 : 0;
      add_product(&halves[0][j], share + share_limbs, half - j, nearest);
      add_product(&halves[1][j], share + share_limbs + stride, half - j, nearest);
    }
  }
  return halves;
}

bool Lattice::take_sign(Half& half) const {
  const std::size_t size = half_limbs();
  const Limb negative = half[size - 1] >> (limb_bits - 1);
  Limb carry = negative;
  for (std::size_t i = 0; i < size; ++i) {
    half[i] = (half[i] ^ (0 - negative)) + carry;
    carry = half[i] < carry ? 1 : 0;
  }
  return negative != 0;
}

}  // namespace ecbench
