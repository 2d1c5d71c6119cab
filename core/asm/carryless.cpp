// Polynomial products on PCLMULQDQ. This file alone is compiled with -mpclmul.
#include <wmmintrin.h>

#include "core/asm/routines.hpp"
#include "core/field/binary_reduction.hpp"

namespace ecbench::x86 {
namespace {

__m128i word(Limb limb) { return _mm_cvtsi64_si128(static_cast<long long>(limb)); }
Limb low_half(__m128i pair) { return static_cast<Limb>(_mm_cvtsi128_si64(pair)); }
Limb high_half(__m128i pair) { return low_half(_mm_unpackhi_epi64(pair, pair)); }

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

}  // namespace

Routines binary_routines(const Modulus& modulus) {
  return binary::choose_routines<CarrylessProduct>(modulus);
}

}  // namespace ecbench::x86
