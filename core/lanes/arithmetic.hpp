// The routines of routines.hpp, over any vector unit V. It gives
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

/// All but the products, on N digits.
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
    Vector carry{};
    ECBENCH_UNROLL
    for (int i = 0; i < N; ++i) {
      const Vector sum = V::pinned(t(i) + (load(m, i) & negative)) + carry;
      store(r, i, sum & digit_mask);
      carry = sum >> bits;
    }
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
    Vector carry = (load(a, 0) + (load(m.p, 0) & odd)) >> 1;
    ECBENCH_UNROLL
    for (int i = 1; i < N; ++i) {
      const Vector digit = load(a, i) + (load(m.p, i) & odd);
      const Vector sum = carry + ((digit << (bits - 1)) & digit_mask);
      store(r, i - 1, sum & digit_mask);
      carry = (digit >> 1) + (sum >> bits);
    }
    store(r, N - 1, carry);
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

/// Montgomery's product, a row of the product and a row of the reduction in turn. The result is
/// below (2p)^2 / R + 1.001p < 2p. Columns are carried only when they might overflow.
template <class V, int N, Reduction reduction>
struct ProductLanes : LinearLanes<V, N> {
  using Base = LinearLanes<V, N>;
  using Base::bits, Base::digit_mask, Base::load, Base::store, typename Base::Vector;
  using Columns = Vector[2 * N];

  /// Keeps the columns from going negative under `minus`. Each hands it on to the next as a carry.
  static constexpr Limb bias = reduction.minus > 0 && !reduction.unit ? Limb{1} << 61 : 0;
  static constexpr Limb largest_term = V::splits ? 2 * digit_mask : digit_mask * digit_mask;
  /// The terms that a column holds beside a carry, and the most that it ever gets.
  static constexpr Limb room = (~Limb{0} - bias) / largest_term - 1;
  static constexpr Limb terms = N + __builtin_popcount(reduction.plus);
  static_assert(terms <= room || (bias == 0 && !V::splits && room >= 3));
  static_assert(bias == 0 || (reduction.minus + 1) * largest_term <= bias);

  ECBENCH_INLINE static void accumulate(Vector* column, Vector a, Vector b) {
    column[0] = V::add_low(column[0], a, b);
    if constexpr (V::splits) column[1] = V::add_high(column[1], a, b);
  }

  /// Clears column i by a multiple of p.
  ECBENCH_INLINE static void reduce(Columns& t, int i, const LaneModulus& m) {
    // A multiple of p that is -1 in its lowest digit needs no factor, which shortens the chain from
    // row to row. It is a digit longer, so the last two rows take p itself.
    if (reduction.minus == 0 && i + 2 < N) {
      const Vector low = t[i] & digit_mask;
      t[i + 1] += t[i] >> bits;
      ECBENCH_UNROLL
      for (int j = 0; j < N; ++j) accumulate(t + i + 1 + j, low, load(m.friendly, j));
      return;
    }
    const Vector q =
        (reduction.unit ? t[i] : V::add_low(Vector{}, t[i], load(m.factor, 0))) & digit_mask;
    ECBENCH_UNROLL
    for (int j = 0; j < N; ++j) {
      if ((reduction.plus >> j & 1) != 0) accumulate(t + i + j, q, load(m.plus, j));
      if (j >= reduction.minus || reduction.unit) continue;
      t[i + j] -= V::add_low(Vector{}, q, load(m.minus, j));
      if constexpr (V::splits) t[i + j + 1] -= V::add_high(Vector{}, q, load(m.minus, j));
    }
    t[i + 1] += t[i] >> bits;
  }

  /// `row(t, i)` completes column i of the product, and adds up to `weight` terms to each.
  template <int weight, class Row>
  ECBENCH_INLINE static void product(Limb* r, const LaneModulus& m, const Row& row) {
    Columns t;
    ECBENCH_UNROLL
    for (int i = 0; i < 2 * N; ++i) t[i] = Vector{} + (i == 0 ? bias : bias - (bias >> bits));
    ECBENCH_UNROLL
    for (int i = 0; i < N; ++i) {
      row(t, i);
      reduce(t, i, m);
      if (terms > room && (i + 1) % (room / (weight + 1)) == 0 && i + 1 < N) {
        ECBENCH_UNROLL
        for (int j = N; j > 0; --j) {
          t[i + j + 1] += t[i + j] >> bits;
          t[i + j] &= digit_mask;
        }
      }
      asm("" ::: "memory");  // operands are read again, or copies of them crowd the registers
    }
    ECBENCH_UNROLL
    for (int i = N; i < 2 * N; ++i) {
      store(r, i - N, t[i] & digit_mask);
      if (i + 1 < 2 * N) t[i + 1] += t[i] >> bits;
    }
  }

  static void mul(Limb* r, const Limb* a, const Limb* b, const LaneModulus& m) {
    product<1>(r, m, [&](Columns& t, int i) __attribute__((always_inline)) {
      const Vector digit = load(a, i);
      ECBENCH_UNROLL
      for (int j = 0; j < N; ++j) accumulate(t + i + j, digit, load(b, j));
    });
  }

  /// Where a doubled digit is too long to multiply, the products of unlike digits are summed apart.
  static void sqr(Limb* r, const Limb* a, const LaneModulus& m) {
    Columns cross{};
    product<2>(r, m, [&](Columns& t, int i) __attribute__((always_inline)) {
      const Vector digit = load(a, i), factor = V::splits ? digit : digit + digit;
      accumulate(t + 2 * i, digit, digit);
      ECBENCH_UNROLL
      for (int j = 1; j < N; ++j) {
        if (j > i) accumulate((V::splits ? cross : t) + i + j, factor, load(a, j));
      }
      if constexpr (V::splits) {
        t[2 * i] += cross[2 * i] << 1;
        t[2 * i + 1] += cross[2 * i + 1] << 1;
      }
    });
  }
};

template <class V, int N, Reduction reduction = Reduction{(1U << N) - 1}>
constexpr LaneRoutines lane_routines() {
  using L = ProductLanes<V, N, reduction>;
  return {N,      V::radix_bits, reduction, L::mul,     L::add,    L::sub,
          L::sqr, L::halve,      L::copy,   L::replace, L::unpack, L::pack};
}

/// For p = 2^k - c, where 2^k is in the digit `top` and c has so many digits.
constexpr Reduction crandall(int top, int digits_of_c) { return {1U << top, digits_of_c}; }

/// For p = -1 mod 2^radix_bits, where p + 1 has only these digits.
constexpr Reduction minus_one(std::uint32_t digits) { return {digits, 1, true}; }

}  // namespace
}  // namespace ecbench
