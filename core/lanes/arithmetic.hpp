// The routines of routines.hpp but the products, over any vector unit V. It gives
//   Vector                     one 64-bit word a lane
//   radix_bits, splits         the size of a digit, and whether a product comes as two digits
//   add_low(sum, a, b)         sum plus the product of two digits, or its low half where it splits
//   add_high(sum, a, b)        sum plus the high half, where it splits
//   any(v)                     whether some lane is not zero
//   gather(values, i)          limb i of each lane's value
//   pinned(v)                  v, where the compiler cannot move it
//
// The files that include this are compiled for instructions that not every processor has. So all
// here has internal linkage and calls no library, or the linker might pick such a copy for others.
#pragma once

#include "core/lanes/routines.hpp"

#ifndef ECBENCH_UNROLL
#define ECBENCH_UNROLL _Pragma("GCC unroll 40")
#endif

namespace ecbench {
namespace {

/// On N digits.
template <class V, int N>
struct LinearLanes {
  using Vector = typename V::Vector;
  static constexpr int bits = V::radix_bits, lanes = sizeof(Vector) / sizeof(Limb);
  static constexpr int most_packed = (N * bits + limb_bits - 1) / limb_bits;
  static constexpr Limb digit_mask = (Limb{1} << bits) - 1;
  static_assert(N >= 2 && N <= max_lane_digits && N * lanes <= max_wide_limbs);

  ECBENCH_INLINE static Vector load(const Limb* a, int i) {
    Vector digit;
    __builtin_memcpy(&digit, a + i * lanes, sizeof digit);
    return digit;
  }
  ECBENCH_INLINE static Vector load(const LaneModulus::Wide& a, int i) { return load(a.limbs, i); }
  ECBENCH_INLINE static void store(Limb* r, int i, Vector digit) {
    __builtin_memcpy(r + i * lanes, &digit, sizeof digit);
  }

  /// Stores the number whose digits t(i) have too many bits, modulo R.
  template <class Digit>
  ECBENCH_INLINE static void carry_in_turn(Limb* r, const Digit& t) {
    Vector sum{};
    ECBENCH_UNROLL
    for (int i = 0; i < N; ++i) {
      sum = t(i) + (sum >> bits);
      store(r, i, sum & digit_mask);
    }
  }

  /// The same with no chain, for a few bits too many. Seldom does a digit's excess overflow the
  /// next, so that it has to ripple.
  template <class Digit>
  ECBENCH_INLINE static void carry_at_once(Limb* r, const Digit& t) {
    Vector excess{}, all{};
    ECBENCH_UNROLL
    for (int i = 0; i < N; ++i) {
      const Vector own = V::pinned(t(i));
      const Vector digit = i + 1 < N ? (own & digit_mask) + excess : (own + excess) & digit_mask;
      store(r, i, digit);
      if (i > 0 && i + 1 < N) all |= digit;
      excess = own >> bits;
    }
    if (V::any(all & ~digit_mask)) [[unlikely]] {
      ripple(r);
    }
  }

  [[gnu::noinline]] static void ripple(Limb* r) {
    carry_in_turn(r, [&](int i) { return load(r, i); });
  }

  /// For the digits t(i), each at most 3 (2^bits - 1) + 1, of R + x with -m <= x < m: stores x, or
  /// x + m where x is negative. The top two digits nearly always tell which.
  template <class Digit>
  ECBENCH_INLINE static void settle(Limb* r, const Digit& t, const LaneModulus::Wide& m) {
    const Vector top = t(N - 1), next = t(N - 2);
    Vector positive = (top + (next >> bits)) >> bits;
    if (V::any(positive ^ (top + ((next + 2) >> bits)) >> bits)) [[unlikely]] {
      positive = Vector{};
      for (int i = 0; i < N; ++i) positive = (t(i) + positive) >> bits;
    }
    const Vector negative = positive - 1;
    carry_at_once(r, [&](int i) { return t(i) + (load(m, i) & negative); });
  }

  static void add(Limb* r, const Limb* a, const Limb* b, const LaneModulus& m) {
    settle(r, [&](int i) { return load(a, i) + load(b, i) + load(m.less_twice_p, i); }, m.twice_p);
  }

  static void sub(Limb* r, const Limb* a, const Limb* b, const LaneModulus& m) {
    settle(
        r, [&](int i) { return load(a, i) + (load(b, i) ^ digit_mask) + Limb{i == 0}; }, m.twice_p);
  }

  /// An odd value gains p first, which leaves it below 3p < R.
  static void halve(Limb* r, const Limb* a, const LaneModulus& m) {
    const Vector odd = 0 - (load(a, 0) & 1);
    const auto even = [&](int i) { return load(a, i) + (load(m.p, i) & odd); };
    carry_at_once(r, [&](int i) {
      return (even(i) >> 1) + (i + 1 < N ? (even(i + 1) & 1) << (bits - 1) : Vector{});
    });
  }

  static void copy(Limb* r, const Limb* a, const LaneModulus& /*m*/) {
    ECBENCH_UNROLL
    for (int i = 0; i < N; ++i) store(r, i, V::pinned(load(a, i)));
  }

  static void replace(Limb* r, const Limb* a, Limb mask) {
    Vector own{};
    ECBENCH_UNROLL
    for (int lane = 0; lane < lanes; ++lane) own[lane] = Limb{1} << lane;
    const auto taken = (own & mask) == own;
    ECBENCH_UNROLL
    for (int i = 0; i < N; ++i) store(r, i, taken ? load(a, i) : load(r, i));
  }

  static void unpack(Limb* r, const Limb* const* values, const LaneModulus& m) {
    Vector limbs[most_packed + 1]{};
    ECBENCH_UNROLL
    for (int i = 0; i < most_packed; ++i) {
      if (i < static_cast<int>(m.packed_limbs)) limbs[i] = V::gather(values, i);
    }
    ECBENCH_UNROLL
    for (int i = 0; i < N; ++i) {
      const int limb = i * bits / limb_bits, shift = i * bits % limb_bits;
      Vector digit = limbs[limb] >> shift;
      if (shift + bits > limb_bits) digit |= limbs[limb + 1] << (limb_bits - shift);
      store(r, i, digit & digit_mask);
    }
  }

  static void pack(Limb* const* values, const Limb* a, const LaneModulus& m) {
    alignas(Vector) Limb reduced[N * lanes];
    settle(reduced, [&](int i) { return load(a, i) + load(m.less_p, i); }, m.p);
    Vector limbs[most_packed + 1]{};
    ECBENCH_UNROLL
    for (int i = 0; i < N; ++i) {
      const int limb = i * bits / limb_bits, shift = i * bits % limb_bits;
      limbs[limb] |= load(reduced, i) << shift;
      if (shift + bits > limb_bits) limbs[limb + 1] = load(reduced, i) >> (limb_bits - shift);
    }
    const int size = static_cast<int>(m.packed_limbs);
    ECBENCH_UNROLL
    for (int i = 0; i < most_packed; ++i) {
      ECBENCH_UNROLL
      for (int lane = 0; lane < lanes; ++lane) {
        if (i < size) values[lane][i] = limbs[i][lane];
      }
    }
  }
};

}  // namespace
}  // namespace ecbench
