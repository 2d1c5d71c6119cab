#include "core/kernel/recode/double_base.hpp"

#include <utility>

namespace ecbench {
namespace {

struct Factors {
  int twos = 0, threes = 0;
};

/// One division takes out up to so many factors 3, which the residue modulo their product tells.
constexpr int most_threes = 5;
constexpr Limb modulus = 243;

/// A power of 3, and its inverse modulo the limbs' radix.
struct Power {
  Limb value, inverse;
};

constexpr auto powers_of_three = [] {
  std::array<Power, most_threes + 1> powers{{{1, 1}}};
  for (int i = 0; i < most_threes; ++i) {
    powers[i + 1] = {powers[i].value * 3, powers[i].inverse * (~Limb{0} / 3 * 2 + 1)};
  }
  return powers;
}();

constexpr auto threes_of_residue = [] {
  std::array<std::uint8_t, modulus> threes{};
  for (Limb power = 3; power <= modulus; power *= 3) {
    for (Limb residue = 0; residue < modulus; residue += power) ++threes[residue];
  }
  return threes;
}();

ECBENCH_INLINE Limb residue_of(const Limb* n, std::size_t size) {
  constexpr Limb radix = (~Limb{0} % modulus + 1) % modulus;
  Limb residue = 0;
  while (size-- > 0) residue = (residue * radix + n[size] % modulus) % modulus;
  return residue;
}

/// r = (n + change) / 2^twos / 3^threes. Both divisions are exact, and the second goes from the
/// lowest limb up (Jebelean, 1993). `twos` is less than a limb. r may be n.
ECBENCH_INLINE void divide(Limb* r, const Limb* n, int change, Factors by, std::size_t size) {
  const Power power = powers_of_three[by.threes];
  SignedDoubleLimb sum = SignedDoubleLimb{n[0]} + change;
  Limb borrow = 0;
  for (std::size_t i = 0; i < size; ++i) {
    const auto low = static_cast<Limb>(sum);
    sum = (sum >> limb_bits) + (i + 1 < size ? n[i + 1] : 0);
    const Limb shifted = low >> by.twos | static_cast<Limb>(sum) << 1 << (limb_bits - 1 - by.twos);
    const Limb quotient = (shifted - borrow) * power.inverse;
    borrow = (shifted < borrow ? 1 : 0) +
             static_cast<Limb>(DoubleLimb{quotient} * power.value >> limb_bits);
    r[i] = quotient;
  }
}

/// r = n + change, which must be positive and fit, less its factors 2 and 3. `residue` is that of
/// n.
ECBENCH_INLINE Factors reduce(Limb* r, const Limb* n, Limb residue, int change, std::size_t size) {
  for (Factors all;; n = r, residue = residue_of(r, size), change = 0) {
    const Factors found{std::countr_zero((n[0] + change) | Limb{1} << (limb_bits - 1)),
                        threes_of_residue[(residue + modulus + change) % modulus]};
    divide(r, n, change, found, size);
    all = {all.twos + found.twos, all.threes + found.threes};
    if (found.twos < limb_bits - 1 && found.threes < most_threes) return all;
  }
}

/// The same for k itself.
Factors reduce_scalar(Limb* r, ScalarIn k, std::size_t size) {
  for (std::size_t i = 0; i < size; ++i) r[i] = k.limb(i);
  return reduce(r, r, residue_of(r, size), 0, size);
}

/// Negative, zero or positive, as a - b is.
ECBENCH_INLINE int compare(const Limb* a, const Limb* b, std::size_t size) {
  while (size > 1 && a[size - 1] == b[size - 1]) --size;
  return (a[size - 1] > b[size - 1] ? 1 : 0) - (a[size - 1] < b[size - 1] ? 1 : 0);
}

}  // namespace

int DoubleBaseRecoder::search(ScalarIn k, std::size_t limbs, Limb* work,
                              std::uint8_t* moves) const {
  std::array<Limb*, 2 * max_bound> rooms;
  for (int i = 0; i < 2 * bound_; ++i) rooms[i] = work + (i + 1) * limbs;
  Limb **parents = rooms.data(), **children = parents + bound_, *trial = work;
  reduce_scalar(parents[0], k, limbs);

  int levels = 0;
  for (int count = 1; ScalarIn{parents[0], limbs}.bit_length() > 1; ++levels) {
    limbs = limbs_for(ScalarIn{parents[count - 1], limbs}.bit_length() + 1);
    // A move is twice the parent's place, plus whether it adds 1. Children stand in rising order.
    std::uint8_t* const made_by = moves + levels * bound_;
    int kept = 0;
    std::array<Limb, max_bound> residues;
    for (int i = 0; i < count; ++i) residues[i] = residue_of(parents[i], limbs);
    for (int move = 0; move < 2 * count; ++move) {
      reduce(trial, parents[move / 2], residues[move / 2], move % 2 * 2 - 1, limbs);
      int place = kept, order = 1;
      while (place > 0 && (order = compare(trial, children[place - 1], limbs)) < 0) --place;
      if (order == 0 || place == bound_) continue;
      kept = std::min(kept + 1, bound_);
      auto mover = static_cast<std::uint8_t>(move);
      for (; place < kept; ++place) {
        std::swap(children[place], trial);
        std::swap(made_by[place], mover);
      }
    }
    std::swap(parents, children);
    count = kept;
  }
  for (int level = levels, place = 0; level-- > 0;) {
    const int move = moves[level * bound_ + place];
    moves[level * bound_] = static_cast<std::uint8_t>(move % 2);
    place = move / 2;
  }
  return levels;
}

std::size_t DoubleBaseRecoder::recode(ScalarIn k, MixedStep* steps, Limb* work) const {
  const int bits = k.bit_length();
  if (bits == 0) return 0;
  std::size_t limbs = limbs_for(bits + 1);
  auto* const moves = reinterpret_cast<std::uint8_t*>(work + numbers() * limbs);
  const int levels = search(k, limbs, work, moves);

  // The search kept one byte for each number, so its best path is walked again for the factors.
  MixedWriter writer(steps);
  Factors factors = reduce_scalar(work, k, limbs);
  for (int level = 0;; ++level) {
    writer.divide(factors.twos, factors.threes);
    const int digit = level < levels && moves[level * bound_] != 0 ? -1 : 1;
    writer.digit(static_cast<Code>(digit));
    if (level == levels) return writer.count();
    limbs = limbs_for(ScalarIn{work, limbs}.bit_length() + 1);
    factors = reduce(work, work, residue_of(work, limbs), -digit, limbs);
  }
}

}  // namespace ecbench
