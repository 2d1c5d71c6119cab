#include "core/recode/plan/lattice.hpp"

#include "core/curve/split_basis.hpp"

namespace ecbench {

Lattice plan_lattice(Arena& arena, const Integer& n, std::span<const Endomorphism> maps) {
  const SplitBasis& reduced = split_basis(n, maps);
  const int bits = bit_length(n), parts = 1 << maps.size();
  const int fraction_bits = (bits + 63) / 64 * 64 + 64;
  Lattice lattice{.parts = static_cast<std::uint8_t>(parts),
                  .order_words = static_cast<std::uint8_t>(Lattice::words_for(bits)),
                  .fraction_words = static_cast<std::uint8_t>(Lattice::words_for(fraction_bits)),
                  .part_bits = static_cast<std::uint16_t>(reduced.part_bits + 1),
                  .near_bits = static_cast<std::uint16_t>(reduced.near_bits)};
  // A share is a minor over n, and k times it must have a part's words before the point.
  const int minor_bits = (parts - 1) * (lattice.part_bits + 1);
  lattice.share_words = static_cast<std::uint8_t>(
      std::max(Lattice::words_for(fraction_bits + minor_bits - bits),
               lattice.fraction_words + lattice.part_words() - lattice.order_words));

  std::vector<Limb> basis;
  const auto append = [&](const Integer& value, std::size_t words) {
    const std::size_t limbs = words * Lattice::limbs_a_word;
    basis.resize(basis.size() + limbs);
    to_limbs(std::span(basis).last(limbs), value);
  };
  for (int i = 0; i < parts; ++i) {
    const Integer share = (reduced.shares[i] << fraction_bits) / n;
    append(abs(share), lattice.share_words);
    for (const Integer& coordinate : reduced.vectors[i]) {
      append(share < 0 ? coordinate : Integer(-coordinate), lattice.part_words());
    }
  }
  lattice.basis = arena.copy(basis).data();
  return lattice;
}

}  // namespace ecbench
