#include "core/recode/plan/lattice.hpp"

namespace ecbench {
namespace {

using Pair = std::array<Integer, 2>;

/// Twice the inner product whose square is the norm of u0 + u1 * map.
Integer inner(const Pair& u, const Pair& v, const Endomorphism& map) {
  return 2 * u[0] * v[0] + map.trace * (u[0] * v[1] + u[1] * v[0]) + 2 * map.norm * u[1] * v[1];
}

/// Lagrange's reduction.
std::array<Pair, 2> shortest_basis(const Integer& n, const Endomorphism& map) {
  Pair longer{n, 0}, shorter{-map.eigenvalue, 1};
  do {
    const Integer length = inner(shorter, shorter, map);
    const Integer scaled = 2 * inner(longer, shorter, map) + length;
    const Integer nearest = (scaled - modulo(scaled, 2 * length)) / (2 * length);
    for (std::size_t i = 0; i < 2; ++i) longer[i] -= nearest * shorter[i];
    longer.swap(shorter);
  } while (inner(shorter, shorter, map) < inner(longer, longer, map));
  return {longer, shorter};
}

}  // namespace

// The lattice is a principal ideal of norm n, so its basis has norms n and at most 2n, and what
// rounding leaves has a norm under 1.5 n.
Lattice plan_lattice(Arena& arena, const Integer& n, const Endomorphism& map) {
  const int bits = bit_length(n);
  const int fraction_bits = (bits + 63) / 64 * 64 + 64;
  Lattice lattice{.order_words = static_cast<std::uint8_t>(Lattice::words_for(bits)),
                  .fraction_words = static_cast<std::uint8_t>(Lattice::words_for(fraction_bits)),
                  .half_bits = static_cast<std::uint16_t>(bits / 2 + 2)};
  const std::size_t half = lattice.half_words();
  // A share is a coordinate over n, and k times it must have a half's words before the point.
  lattice.share_words = static_cast<std::uint8_t>(
      std::max(Lattice::words_for(fraction_bits + lattice.half_bits - bits + 1),
               lattice.fraction_words + half - lattice.order_words));

  std::vector<Limb> basis;
  const auto append = [&](const Integer& value, std::size_t words) {
    const std::size_t limbs = words * Lattice::limbs_a_word;
    basis.resize(basis.size() + limbs);
    to_limbs(std::span(basis).last(limbs), value);
  };
  const auto [u, v] = shortest_basis(n, map);
  const Integer determinant = u[0] * v[1] - u[1] * v[0];
  for (const auto& [vector, numerator] : {std::pair(u, v[1]), std::pair(v, Integer(-u[1]))}) {
    const Integer share = (numerator << fraction_bits) / determinant;
    append(abs(share), lattice.share_words);
    for (const Integer& coordinate : vector)
      append(share < 0 ? coordinate : Integer(-coordinate), half);
  }
  lattice.basis = arena.copy(basis).data();
  return lattice;
}

}  // namespace ecbench
