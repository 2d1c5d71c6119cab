#include "core/kernel/field/binary_reduction.hpp"

namespace ecbench {
namespace {

struct PortableProduct {
  /// The comb of López and Dahab (2000), on four-bit windows of b.
  template <std::size_t n>
  static void multiply(Limb* t, const Limb* a, const Limb* b) {
    std::array<std::array<Limb, n + 1>, 16> multiples;
    multiples[0].fill(0);
    for (std::size_t u = 1; u < multiples.size(); ++u) {
      const Limb odd = 0 - static_cast<Limb>(u & 1);
      Limb below = 0;
      for (std::size_t j = 0; j <= n; ++j) {
        const Limb half = multiples[u / 2][j];
        multiples[u][j] = (half << 1 | below >> (limb_bits - 1)) ^ (j < n ? a[j] & odd : 0);
        below = half;
      }
    }
    std::array<Limb, 2 * n> sum{};
    for (int shift = limb_bits - 4; shift >= 0; shift -= 4) {
#pragma GCC unroll 10
      for (std::size_t j = 2 * n - 1; j > 0; --j)
        sum[j] = sum[j] << 4 | sum[j - 1] >> (limb_bits - 4);
      sum[0] <<= 4;
#pragma GCC unroll 5
      for (std::size_t i = 0; i < n; ++i) {
        const auto& multiple = multiples[b[i] >> shift & 15];
#pragma GCC unroll 10
        for (std::size_t j = 0; j <= n; ++j) sum[i + j] ^= opaque(multiple[j]);
      }
    }
    std::copy(sum.begin(), sum.end(), t);
  }

  template <std::size_t n>
  static void square(Limb* t, const Limb* a) {
    for (std::size_t i = 0; i < n; ++i) {
      t[2 * i] = spread(a[i] & ~Limb{0} >> limb_bits / 2);
      t[2 * i + 1] = spread(a[i] >> limb_bits / 2);
    }
  }

  /// Moves bit i of half a limb to bit 2i.
  static Limb spread(Limb x) {
#pragma GCC unroll 5
    for (int run = limb_bits / 4; run > 0; run /= 2) {
      x = (x | x << run) & ~Limb{0} / ((Limb{1} << run) + 1);  // runs of ones and zeros in turn
    }
    return x;
  }
};

}  // namespace

Routines portable_binary_routines(const Modulus& modulus) {
  return binary::choose_routines<PortableProduct>(modulus);
}

}  // namespace ecbench
