#include "core/kernel/recode/lattice.hpp"

#include "core/kernel/base/multiword.hpp"

namespace ecbench {

/// Leaves the next carry in `carry`. A comparison here would be compiled to a branch.
static Limb plus_carry(Limb value, Limb& carry) {
  const Limb sum = opaque(value + carry);
  carry = (value & ~sum) >> (limb_bits - 1);
  return sum;
}

Lattice::Parts Lattice::split(ScalarIn k) const {
  const std::size_t size = part_limbs(), stride = part_words() * limbs_a_word;
  const std::size_t order_limbs = order_words * limbs_a_word,
                    share_limbs = share_words * limbs_a_word,
                    fraction_limbs = fraction_words * limbs_a_word;
  Parts found;
  found.size = parts;
  for (Part& part : found) part = {};
  for (std::size_t i = 0; i < size; ++i) found.items[0][i] = k.limb(i);
  for (std::size_t vector = 0; vector < parts; ++vector) {
    const Limb* const share = basis + vector * (share_limbs + parts * stride);
    std::array<Limb, 2 * Scalar::max_limbs> scaled;
    for (std::size_t i = 0; i < share_limbs; ++i) scaled[i] = opaque(0);
    for (std::size_t i = 0; i < order_limbs; ++i) {
      scaled[share_limbs + i] = add_product(&scaled[i], share, share_limbs, k.limb(i));
    }
    Limb carry = scaled[fraction_limbs - 1] >> (limb_bits - 1);  // rounds to the nearest
    for (std::size_t j = 0; j < size; ++j) {
      const Limb nearest = plus_carry(scaled[fraction_limbs + j], carry);
      for (std::size_t i = 0; i < parts; ++i) {
        add_product(&found.items[i][j], share + share_limbs + i * stride, size - j, nearest);
      }
    }
  }
  return found;
}

bool Lattice::take_sign(Part& part) const {
  const std::size_t size = part_limbs();
  const Limb negative = part[size - 1] >> (limb_bits - 1);
  Limb carry = negative;
  for (std::size_t i = 0; i < size; ++i) part[i] = plus_carry(part[i] ^ (0 - negative), carry);
  return negative != 0;
}

}  // namespace ecbench
