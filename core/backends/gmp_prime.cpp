#include <gmp.h>

#include "core/kernel/field/routines.hpp"

namespace ecbench {
namespace {

using Product = std::array<Limb, 2 * max_field_limbs>;

mp_size_t size(const Modulus& modulus) { return static_cast<mp_size_t>(modulus.limbs); }

void add(Limb* r, const Limb* a, const Limb* b, const Modulus& modulus) {
  const mp_size_t n = size(modulus);
  const Limb* p = modulus.p.data();
  if (mpn_add_n(r, a, b, n) != 0 || mpn_cmp(r, p, n) >= 0) mpn_sub_n(r, r, p, n);
}

void sub(Limb* r, const Limb* a, const Limb* b, const Modulus& modulus) {
  if (mpn_sub_n(r, a, b, size(modulus)) != 0) mpn_add_n(r, r, modulus.p.data(), size(modulus));
}

void halve(Limb* r, const Limb* a, const Modulus& modulus) {
  const mp_size_t n = size(modulus);
  const Limb carry = mpn_cnd_add_n(a[0] & 1, r, a, modulus.p.data(), n);
  mpn_rshift(r, r, n, 1);
  r[n - 1] |= carry << 63;
}

/// Montgomery reduction. Each row's carry waits in the limb that the row cleared.
void reduce(Limb* r, Product& t, const Modulus& modulus) {
  const mp_size_t n = size(modulus);
  for (mp_size_t i = 0; i < n; ++i) {
    t[i] = mpn_addmul_1(&t[i], modulus.p.data(), n, t[i] * modulus.montgomery_factor);
  }
  add(r, t.data(), t.data() + n, modulus);
}

void mul(Limb* r, const Limb* a, const Limb* b, const Modulus& modulus) {
  Product t;
  mpn_mul_n(t.data(), a, b, size(modulus));
  reduce(r, t, modulus);
}

void sqr(Limb* r, const Limb* a, const Modulus& modulus) {
  Product t;
  mpn_sqr(t.data(), a, size(modulus));
  reduce(r, t, modulus);
}

}  // namespace

Routines gmp_prime_routines() { return {mul, sqr, add, sub, halve, true}; }

}  // namespace ecbench
