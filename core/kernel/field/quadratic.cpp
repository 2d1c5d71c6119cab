#include "core/kernel/field/quadratic.hpp"

namespace ecbench {
namespace {

constexpr int half_limb = limb_bits / 2;

/// Bits 0, 2, 4, ... side by side.
ECBENCH_INLINE Limb even_bits(Limb word) {
  word &= ~Limb{0} / 3;
#pragma GCC unroll 5
  for (int gap = 1; gap < half_limb; gap *= 2) {
    word = (word | word >> gap) & ~Limb{0} / ((Limb{1} << 2 * gap) + 1);
  }
  return word;
}

/// Limb i of the even bits of c, or of its odd bits for a `parity` of 1.
ECBENCH_INLINE Limb gathered(const Limb* c, std::size_t limbs, std::size_t i, int parity) {
  const Limb low = even_bits(c[2 * i] >> parity);
  return 2 * i + 1 < limbs ? low | even_bits(c[2 * i + 1] >> parity) << half_limb : low;
}

}  // namespace

Limb QuadraticTables::trace(const Limb* c) const {
  Limb sum = 0;
  for (std::size_t i = 0; i < limbs_for(degree); ++i) sum ^= c[i] & traces[i];
  return static_cast<Limb>(__builtin_parityll(sum));
}

void QuadraticTables::split(Limb* even, Limb* odd, const Limb* c) const {
  const std::size_t limbs = limbs_for(degree);
  for (std::size_t i = 0; i < limbs; ++i) {
    odd[i] = 2 * i < limbs ? gathered(c, limbs, i, 1) : 0;
    even[i] = 2 * i < limbs ? gathered(c, limbs, i, 0) : 0;
  }
}

std::size_t QuadraticTables::solve(Limb* s, const Limb* c) const {
  // The even powers of c are a square e^2, and adding e to s leaves e in their place. That is
  // repeated until only odd powers and a constant remain (Fong, Hankerson, López and Menezes,
  // 2004).
  constexpr Limb even_powers = ~Limb{0} / 3;
  const std::size_t limbs = limbs_for(degree), rows = rows_for(degree), stride = stride_for(degree);
  FieldInteger rest, root;
  for (std::size_t i = 0; i < limbs; ++i) {
    rest[i] = root[i] = opaque(c[i]);
    s[i] = 0;
  }
  root[0] &= ~Limb{1};
  std::size_t sums = 0;
  for (int bits = degree; bits > 2; bits = (bits + 1) / 2, ++sums) {
    const std::size_t size = limbs_for(bits);
    for (std::size_t i = 0; 2 * i < size; ++i) {
      root[i] = gathered(root.data(), size, i, 0);
      s[i] ^= root[i];
      rest[i] ^= root[i] & ~even_powers;
    }
  }

  std::array<const Limb*, rows_for(max_field_bits) + 1> terms;
  std::size_t count = 0;
  for (std::size_t i = 0; count < rows; ++i) {
    Limb odd = even_bits(rest[i] >> 1);
    for (int at = 0; at < half_limb && count < rows; at += row_bits, odd >>= row_bits, ++count) {
      terms[count] = solutions + ((count << row_bits) + odd % (1 << row_bits)) * stride;
    }
  }
  terms[count++] = solutions + (rows << row_bits) * (c[0] & 1) * stride;  // the first is zero
  for (std::size_t i = 0; i < limbs; ++i) {
    Limb sum = s[i];
#pragma GCC unroll 4
    for (std::size_t j = 0; j < count; ++j) sum ^= terms[j][i];
    s[i] = sum;
  }
  return sums + count;
}

}  // namespace ecbench
