#include "core/kernel/recode/tnaf.hpp"

#include <utility>

namespace ecbench {
namespace {

using Half = Lattice::Part;
constexpr int steps_at_once = TauRecoder::steps_at_once;

/// A linear function of the halves (a, b) at the start of a run, and of 1.
struct Combination {
  SignedLimb of_a, of_b, constant;
};

/// The combination's value over 2^steps_at_once, which is exact. All are two's complement on
/// `limbs`.
Half evaluate(const Combination& combination, const std::array<Half, 2>& halves,
              std::size_t limbs) {
  Half value{};
  SignedDoubleLimb sum = combination.constant;
  Limb below = 0;
  for (std::size_t i = 0; i < limbs; ++i) {
    const auto word = [&](const Half& half) -> SignedDoubleLimb {
      if (i + 1 < limbs) return half[i];
      return static_cast<SignedLimb>(half[i]);
    };
    sum += combination.of_a * word(halves[0]) + combination.of_b * word(halves[1]);
    if (i > 0) value[i - 1] = below | static_cast<Limb>(sum) << (limb_bits - steps_at_once);
    below = static_cast<Limb>(sum) >> steps_at_once;
    sum >>= limb_bits;
  }
  value[limbs - 1] = below | static_cast<Limb>(sum) << (limb_bits - steps_at_once);
  return value;
}

bool are_zero(const std::array<Half, 2>& halves, std::size_t limbs) {
  Limb any = 0;
  for (std::size_t i = 0; i < limbs; ++i) any |= halves[0][i] | halves[1][i];
  return any == 0;
}

}  // namespace

std::size_t TauRecoder::recode(ScalarIn k, PlacedDigit* digits) const {
  const auto conjugate_power = [this](int i) {
    return std::array<SignedLimb, 2>{powers[i + 1], -SignedLimb{powers[i]}};
  };
  const Lattice::Parts reduced = lattice.split(k);
  std::array<Half, 2> halves{reduced.items[0], reduced.items[1]};
  const std::size_t limbs = lattice.part_limbs();
  std::size_t count = 0;
  for (int start = 0; !are_zero(halves, limbs); start += steps_at_once) {
    Limb a = halves[0][0], b = halves[1][0];
    // After i steps: the sum of the digits so far, times the conjugate of tau^i.
    SignedLimb taken_a = 0, taken_b = 0;
    for (int i = 0;;) {
      // The power of tau that divides a + b tau is that of 2 in its image among the 2-adic
      // integers.
      const int zeros = std::countr_zero((a + b * tau_residue) | Limb{1} << (steps_at_once - i));
      const auto [c, d] = conjugate_power(zeros);
      // Dividing by tau^zeros is multiplying by its conjugate, c + d tau, and halving as often.
      a = std::exchange(b, (a * d + b * (c + mu * d)) >> zeros) * (-2 * d) + a * c;
      a >>= zeros;
      taken_a =
          std::exchange(taken_b, taken_a * d + taken_b * (c + mu * d)) * (-2 * d) + taken_a * c;
      if ((i += zeros) == steps_at_once) break;
      const int u = digit_of(a, b), sign = u < 0 ? -1 : 1;
      const auto [alpha_a, alpha_b] = alphas[magnitude(u) / 2];
      digits[count++] = {static_cast<std::uint16_t>(start + i), static_cast<std::int16_t>(u)};
      a -= sign * alpha_a;
      b -= sign * alpha_b;
      taken_a += sign * alpha_a * (SignedLimb{1} << i);
      taken_b += sign * alpha_b * (SignedLimb{1} << i);
    }
    const auto [c, d] = conjugate_power(steps_at_once);
    const Combination next_a{c, -2 * d, -taken_a}, next_b{d, c + mu * d, -taken_b};
    halves = {evaluate(next_a, halves, limbs), evaluate(next_b, halves, limbs)};
  }
  return count;
}

}  // namespace ecbench
