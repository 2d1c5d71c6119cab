#include <gmp.h>

#include "core/backends/backend.hpp"
#include "core/base/errors.hpp"

namespace ecbench {
namespace {

#if ECBENCH_LIMB_BITS == GMP_NUMB_BITS
using Product = std::array<Limb, 2 * max_field_limbs>;

mp_size_t size(const Modulus& modulus) { return static_cast<mp_size_t>(modulus.limbs); }

void add(Limb* r, const Limb* a, const Limb* b, const Modulus& modulus) {
  const mp_size_t n = size(modulus);
  const Limb* p = modulus.prime.p.data();
  if (mpn_add_n(r, a, b, n) != 0 || mpn_cmp(r, p, n) >= 0) mpn_sub_n(r, r, p, n);
}

void sub(Limb* r, const Limb* a, const Limb* b, const Modulus& modulus) {
  if (mpn_sub_n(r, a, b, size(modulus)) != 0)
    mpn_add_n(r, r, modulus.prime.p.data(), size(modulus));
}

void halve(Limb* r, const Limb* a, const Modulus& modulus) {
  const mp_size_t n = size(modulus);
  const Limb carry = mpn_cnd_add_n(a[0] & 1, r, a, modulus.prime.p.data(), n);
  mpn_rshift(r, r, n, 1);
  r[n - 1] |= carry << (limb_bits - 1);
}

/// Montgomery reduction. Each row's carry waits in the limb that the row cleared.
void reduce(Limb* r, Product& t, const Modulus& modulus) {
  const mp_size_t n = size(modulus);
  for (mp_size_t i = 0; i < n; ++i) {
    t[i] = mpn_addmul_1(&t[i], modulus.prime.p.data(), n, t[i] * modulus.prime.montgomery_factor);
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

Routines for_prime(const Modulus& /*modulus*/) { return {mul, sqr, add, sub, halve, true}; }
#else
Routines for_prime(const Modulus& /*modulus*/) { throw Unbuilt("GMP has limbs of another size"); }
#endif

Routines for_binary(const Modulus& /*modulus*/) {
  throw Unbuilt("the gmp back end has no binary fields: GMP has no carry-less product");
}

}  // namespace

Backend gmp_backend() {
  return {{"gmp", "Montgomery arithmetic on GMP's mpn functions; prime curves only"},
          /*constant_time=*/false,
          {{"prime", for_prime}, {"binary", for_binary}}};
}

}  // namespace ecbench
