#include "core/kernel/recode/double_base.hpp"

#include <utility>

namespace ecbench {
namespace {

struct Factors {
  int twos = 0, threes = 0;
};

ECBENCH_INLINE bool is_multiple_of_three(const Limb* n, std::size_t size) {
  DoubleLimb sum = 0;  // the limbs' radix is 1 modulo 3
  for (std::size_t i = 0; i < size; ++i) sum += n[i];
  return (static_cast<Limb>(sum) % 3 + static_cast<Limb>(sum >> limb_bits)) % 3 == 0;
}

/// An exact division, from the lowest limb up (Jebelean, 1993).
ECBENCH_INLINE void divide_by_three(Limb* n, std::size_t size) {
  constexpr Limb inverse = ~Limb{0} / 3 * 2 + 1;
  Limb borrow = 0;
  for (std::size_t i = 0; i < size; ++i) {
    const Limb under = n[i] < borrow ? 1 : 0;
    n[i] = (n[i] - borrow) * inverse;
    borrow = under + static_cast<Limb>(DoubleLimb{n[i]} * 3 >> limb_bits);
  }
}

/// r = n + change, which must be positive and fit, less its factors 2 and 3. r may be n.
ECBENCH_INLINE Factors reduce(Limb* r, const Limb* n, int change, std::size_t size) {
  SignedDoubleLimb sum = change;
  for (std::size_t i = 0; i < size; ++i, sum >>= limb_bits) r[i] = static_cast<Limb>(sum += n[i]);
  Factors found;
  while (r[0] % 2 == 0) {
    const int zeros = std::countr_zero(r[0] | Limb{1} << (limb_bits - 1));
    for (std::size_t i = 0; i + 1 < size; ++i)
      r[i] = r[i] >> zeros | r[i + 1] << (limb_bits - zeros);
    r[size - 1] >>= zeros;
    found.twos += zeros;
  }
  for (; is_multiple_of_three(r, size); ++found.threes) divide_by_three(r, size);
  return found;
}

/// The same for k itself.
Factors reduce_scalar(Limb* r, ScalarIn k, std::size_t size) {
  for (std::size_t i = 0; i < size; ++i) r[i] = k.limb(i);
  return reduce(r, r, 0, size);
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
    for (int move = 0; move < 2 * count; ++move) {
      reduce(trial, parents[move / 2], move % 2 * 2 - 1, limbs);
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
  const std::size_t limbs = limbs_for(bits + 1);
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
    factors = reduce(work, work, -digit, limbs);
  }
}

}  // namespace ecbench
