#include "core/kernel/field/binary_reduction.hpp"

namespace ecbench::binary {
namespace {

/// r ^= t / x^m, for a product t.
void add_upper_part(Limb* r, const Limb* t, const Modulus& modulus) {
  const Limb* const from = t + (modulus.binary.degree - 1) / limb_bits;
  const int shift = (modulus.binary.degree - 1) % limb_bits;
  for (std::size_t i = 0; i < modulus.limbs; ++i) {
    r[i] ^= from[i] >> shift >> 1 | from[i + 1] << (limb_bits - 1 - shift);
  }
}

}  // namespace

// Among polynomials Barrett's estimate of the quotient is exact.
void reduce_by_reciprocal(Limb* t, const Modulus& modulus, Multiply* multiply) {
  const std::size_t n = modulus.limbs;
  FieldInteger quotient{};
  std::array<Limb, 2 * max_field_limbs> product;
  add_upper_part(quotient.data(), t, modulus);
  multiply(product.data(), quotient.data(), modulus.binary.reciprocal.data());
  add_upper_part(quotient.data(), product.data(), modulus);
  for (int j = 0; j < modulus.binary.tail_size; ++j) {
    const int exponent = modulus.binary.tail[j];
    for (std::size_t i = 0; i + exponent / limb_bits < n; ++i) {
      add_shifted(t + i, quotient[i], exponent);
    }
  }
  t[n - 1] &= ~Limb{0} >> (n * limb_bits - modulus.binary.degree);
}

}  // namespace ecbench::binary
