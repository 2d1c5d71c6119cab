#include "core/kernel/recode/mixed_rule.hpp"

namespace ecbench {
namespace {

/// Below this a number fits a signed limb, whatever digit it loses.
constexpr Limb small = Limb{1} << (limb_bits - 2);

}  // namespace

MixedRuleRecoder::MixedRuleRecoder(std::span<const MixedRuleEntry> entries, int ending)
    : entries_(entries.data()),
      modulus_(static_cast<SignedLimb>(entries.size())),
      block_(static_cast<Limb>(entries.size())),
      ending_(ending) {
  // What a block leaves of a number that is not `small` must outweigh any digit.
  const Limb primes = modulus_ % 2 == 0 ? 6 : 3;
  for (; block_ * primes < small >> 10; ++spare_) block_ *= primes;
}

inline int MixedRuleRecoder::step(SignedLimb& rest, MixedWriter& writer) const {
  const SignedLimb residue = rest % modulus_;
  const MixedRuleEntry entry = entries_[residue < 0 ? residue + modulus_ : residue];
  rest = entry.rest_of(rest);
  writer.digit(entry.code);
  writer.divide(3 - entry.divisor, entry.divisor - 2);
  return entry.divisor;
}

std::size_t MixedRuleRecoder::recode(ScalarIn k, MixedStep* steps, Limb* /*work*/) const {
  MixedWriter writer(steps);
  Scalar rest = Scalar::of(k);
  for (std::size_t size = limbs_for(k.bit_length()); size > 1 || rest.limbs[0] >= small;) {
    Limb residue = 0;
    for (std::size_t i = size; i-- > 0;) {
      const Limb limb = rest.limbs[i];
      rest.limbs[i] = static_cast<Limb>((DoubleLimb{residue} << limb_bits | limb) / block_);
      residue = limb - rest.limbs[i] * block_;
    }
    // The scalar is `rest` blocks and `low`. Both shrink while the modulus divides a block.
    auto low = static_cast<SignedLimb>(residue);
    Limb block = block_;
    for (int twos = 0, threes = 0; twos <= spare_ && threes <= spare_;) {
      const bool halved = step(low, writer) == 2;
      block = halved ? block / 2 : block / 3;
      ++(halved ? twos : threes);
    }
    SignedDoubleLimb sum = low;
    for (std::size_t i = 0; i < size; ++i, sum >>= limb_bits) {
      sum += static_cast<SignedDoubleLimb>(DoubleLimb{rest.limbs[i]} * block);
      rest.limbs[i] = static_cast<Limb>(sum);
    }
    while (size > 1 && rest.limbs[size - 1] == 0) --size;
  }
  for (auto low = static_cast<SignedLimb>(rest.limbs[0]); low != 0;) step(low, writer);
  return writer.count();
}

}  // namespace ecbench
