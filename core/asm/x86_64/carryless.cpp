// Polynomial products on PCLMULQDQ.
#include "core/asm/x86_64/carryless.hpp"

#include "core/asm/x86_64/routines.hpp"
#include "core/kernel/field/binary_reduction.hpp"
#include "core/kernel/field/extension.hpp"

namespace ecbench::x86 {
namespace {

struct CarrylessProduct {
  /// Column by column, with Karatsuba's identity on each pair of words: n(n + 1) / 2 products.
  /// Column k is the sum of (a_i + a_j)(b_i + b_j) over i < j with i + j = k, and of every
  /// a_i b_i that has a partner k - i.
  template <std::size_t n>
  [[gnu::always_inline]] static void multiply(Limb* t, const Limb* a, const Limb* b) {
    __m128i pairs[n], diagonal[n];
#pragma GCC unroll 9
    for (std::size_t i = 0; i < n; ++i) {
      pairs[i] = _mm_unpacklo_epi64(word(a[i]), word(b[i]));
      diagonal[i] = _mm_clmulepi64_si128(pairs[i], pairs[i], 0x10);
    }
    __m128i diagonals = _mm_setzero_si128(), above = _mm_setzero_si128();
#pragma GCC unroll 17
    for (std::size_t k = 0; k < 2 * n - 1; ++k) {
      diagonals = _mm_xor_si128(diagonals, diagonal[k < n ? k : k - n]);
      __m128i column = _mm_xor_si128(diagonals, above);
#pragma GCC unroll 4
      for (std::size_t i = k < n ? 0 : k - n + 1; 2 * i < k; ++i) {
        const __m128i sums = _mm_xor_si128(pairs[i], pairs[k - i]);
        column = _mm_xor_si128(column, _mm_clmulepi64_si128(sums, sums, 0x10));
      }
      t[k] = low_half(column);
      above = _mm_srli_si128(column, 8);
    }
    t[2 * n - 1] = low_half(above);
  }

  template <std::size_t n>
  [[gnu::always_inline]] static void square(Limb* t, const Limb* a) {
#pragma GCC unroll 9
    for (std::size_t i = 0; i < n; ++i) {
      const __m128i spread = _mm_clmulepi64_si128(word(a[i]), word(a[i]), 0);
      t[2 * i] = low_half(spread);
      t[2 * i + 1] = high_half(spread);
    }
  }
};

/// Squares that never leave the vector registers, for a pentanomial on an odd number of words whose
/// tail is so short that x^(64 n) is one word modulo it. Each high word is then folded by one
/// product.
template <int m, int... tail>
struct VectorSquare {
  static constexpr std::size_t n = limbs_for(m);
  static constexpr Limb tail_bits = ((Limb{1} << tail) | ...);
  static constexpr int spare_bits = n * limb_bits - m;
  static_assert(n % 2 == 1 && std::bit_width(tail_bits) + spare_bits <= limb_bits);

  static void install(Routines& routines, const Modulus& modulus) {
    if (!binary::FixedPolynomial<m, tail...>::matches(modulus)) return;
    routines.sqr = [](Limb* r, const Limb* a, const Modulus&) { square(r, a, 1); };
    routines.sqr_times = [](Limb* r, std::size_t elements, int times, const Modulus&) {
      for (Limb* x = r; x != r + elements * n; x += n) square(x, x, times);
    };
  }

 private:
  /// Words 2i and 2i + 1 are in t[i].
  [[gnu::always_inline]] static void square(Limb* r, const Limb* a, int times) {
    if (times == 0) return;
    __m128i t[n];
#pragma GCC unroll 9
    for (std::size_t i = 0; i < n; ++i) t[i] = _mm_clmulepi64_si128(word(a[i]), word(a[i]), 0);
    for (reduce(t); --times > 0; reduce(t)) {
#pragma GCC unroll 9
      for (int i = n - 1; i >= 0; --i) {
        t[i] = i % 2 == 0 ? _mm_clmulepi64_si128(t[i / 2], t[i / 2], 0x00)
                          : _mm_clmulepi64_si128(t[i / 2], t[i / 2], 0x11);
      }
    }
#pragma GCC unroll 4
    for (std::size_t i = 0; i < n / 2; ++i)
      _mm_storeu_si128(reinterpret_cast<__m128i*>(r + 2 * i), t[i]);
    r[n - 1] = low_half(t[n / 2]);
  }

  [[gnu::always_inline]] static void reduce(__m128i* t) {
    const __m128i wrap = word(tail_bits << spare_bits);
#pragma GCC unroll 9
    for (std::size_t j = (2 * m - 2) / limb_bits; j >= n; --j) {
      const std::size_t to = (j - n) / 2;
      if (j % 2 == 1) {
        t[to] = _mm_xor_si128(t[to], _mm_clmulepi64_si128(t[j / 2], wrap, 0x01));
      } else {
        const __m128i folded = _mm_clmulepi64_si128(t[j / 2], wrap, 0x00);
        t[to] = _mm_xor_si128(t[to], _mm_slli_si128(folded, 8));
        t[to + 1] = _mm_xor_si128(t[to + 1], _mm_srli_si128(folded, 8));
      }
    }
    const __m128i over = _mm_srli_epi64(t[n / 2], m % limb_bits);
    t[0] = _mm_xor_si128(t[0], _mm_clmulepi64_si128(over, word(tail_bits), 0x00));
    t[n / 2] = _mm_and_si128(t[n / 2], word(~Limb{0} >> spare_bits));
  }
};

/// GF(2^127) modulo x^127 + x^63 + 1, the ground field of GLS254, with an element in one register.
struct Vector127 {
  static constexpr std::size_t capacity = 2, alignment = sizeof(__m128i);
  using In = const Limb*;

  static constexpr std::size_t limbs(const FieldData& /*data*/) { return capacity; }

  ECBENCH_INLINE static void mul(Limb* r, In a, In b, const Modulus& /*m*/) {
    const __m128i u = load(a), v = load(b);
    const __m128i low = _mm_clmulepi64_si128(u, v, 0x00), high = _mm_clmulepi64_si128(u, v, 0x11);
    const __m128i sums = _mm_unpacklo_epi64(u, v) ^ _mm_unpackhi_epi64(u, v);
    const __m128i middle = _mm_clmulepi64_si128(sums, sums, 0x10) ^ low ^ high;
    reduce(r, low ^ _mm_slli_si128(middle, 8), high ^ _mm_srli_si128(middle, 8));
  }
  ECBENCH_INLINE static void sqr(Limb* r, In a, const Modulus& /*m*/) {
    const __m128i u = load(a);
    reduce(r, _mm_clmulepi64_si128(u, u, 0x00), _mm_clmulepi64_si128(u, u, 0x11));
  }
  ECBENCH_INLINE static void add(Limb* r, In a, In b, const Modulus& /*m*/) {
    store(r, load(a) ^ load(b));
  }
  ECBENCH_INLINE static void sub(Limb* r, In a, In b, const Modulus& m) { add(r, a, b, m); }

 private:
  static __m128i load(In a) { return _mm_loadu_si128(reinterpret_cast<const __m128i*>(a)); }
  static void store(Limb* r, __m128i a) { _mm_storeu_si128(reinterpret_cast<__m128i*>(r), a); }

  /// x^128 is x^64 + x, which folds the high words. Then only bit 127 is left over.
  ECBENCH_INLINE static void reduce(Limb* r, __m128i low, __m128i high) {
    high ^= _mm_srli_si128(high, 8);
    low ^= _mm_slli_epi64(high, 1) ^ _mm_slli_si128(high ^ _mm_srli_epi64(high, 63), 8);
    const __m128i over = _mm_srli_epi64(_mm_unpackhi_epi64(low, low), 63);
    store(r, low ^ _mm_slli_epi64(over, 63) ^ _mm_move_epi64(over));
  }
};

}  // namespace

std::optional<Routines> binary_extension_routines(const Extension& field) {
  if (!binary::FixedPolynomial<127, 63, 0>::matches(field.ground)) return {};
  return ExtensionOver<Vector127>::routines(field);
}

Routines binary_routines(const Modulus& modulus) {
  Routines routines = binary::choose_routines<CarrylessProduct>(modulus);
  VectorSquare<163, 7, 6, 3, 0>::install(routines, modulus);
  VectorSquare<283, 12, 7, 5, 0>::install(routines, modulus);
  VectorSquare<571, 10, 5, 2, 0>::install(routines, modulus);
  if (binary::FixedPolynomial<127, 63, 0>::matches(modulus)) {
    routines.mul = Vector127::mul;
    routines.sqr = Vector127::sqr;
    routines.sqr_times = [](Limb* r, std::size_t elements, int times, const Modulus& m) {
      for (Limb* x = r; x != r + elements * Vector127::capacity; x += Vector127::capacity) {
        for (int i = 0; i < times; ++i) Vector127::sqr(x, x, m);
      }
    };
  }
  routines.invert = binary_inverse;
  return routines;
}

}  // namespace ecbench::x86
