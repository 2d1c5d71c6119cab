#include "core/protocols/ecdsa.hpp"

#include "core/kernel/field/safegcd.hpp"

namespace ecbench {
namespace {

mp_size_t order_limbs(const Curve& curve) {
  return static_cast<mp_size_t>(limbs_for(curve.order_bits));
}

/// `value` has at least as many limbs as n.
Scalar reduced(const Curve& curve, const Limb* value, mp_size_t limbs) {
  std::array<Limb, 2 * Scalar::max_limbs> quotient;
  Scalar remainder;
  mpn_tdiv_qr(quotient.data(), remainder.limbs.data(), 0, value, limbs, curve.order.limbs.data(),
              order_limbs(curve));
  return remainder;
}

Scalar product(const Curve& curve, const Scalar& a, const Scalar& b) {
  std::array<Limb, 2 * Scalar::max_limbs> wide;
  mpn_mul_n(wide.data(), a.limbs.data(), b.limbs.data(), order_limbs(curve));
  return reduced(curve, wide.data(), 2 * order_limbs(curve));
}

Scalar inverse(const Curve& curve, const Scalar& a) {
  Scalar r;
  SafeGcd(curve.order.limbs, Scalar{{1}}.limbs).invert_vartime(r.limbs.data(), a.limbs.data());
  return r;
}

Scalar x_mod_n(const Curve& curve, const Point& p) {
  Scalar x;
  std::copy(p.x.begin(), p.x.end(), x.limbs.begin());
  return reduced(curve, x.limbs.data(), std::max<mp_size_t>(curve.limbs, order_limbs(curve)));
}

bool in_range(const Curve& curve, const Scalar& value) {
  return value != Scalar{} &&
         mpn_cmp(value.limbs.data(), curve.order.limbs.data(), Scalar::max_limbs) < 0;
}

}  // namespace

Scalar digest_scalar(const Curve& curve, std::span<const std::uint8_t> digest) {
  Integer value;
  mpz_import(value.get_mpz_t(), digest.size(), 1, 1, 0, 0, digest.data());
  const int excess = 8 * static_cast<int>(digest.size()) - curve.order_bits;
  return curve.reduce(value >> std::max(excess, 0));
}

std::optional<Signature> ecdsa_sign(const Curve& curve, const Scalar& secret, const Scalar& digest,
                                    const Scalar& nonce, const Point& nonce_point) {
  const Scalar r = x_mod_n(curve, nonce_point);
  const Scalar sum = curve.reduce(to_integer(digest) + to_integer(r) * to_integer(secret));
  const Signature signature{r, product(curve, sum, inverse(curve, nonce))};
  if (!in_range(curve, signature.r) || !in_range(curve, signature.s)) return {};
  return signature;
}

std::pair<Scalar, Scalar> ecdsa_scalars(const Curve& curve, const Scalar& digest,
                                        const Signature& signature) {
  const Scalar w = inverse(curve, signature.s);
  return {product(curve, digest, w), product(curve, signature.r, w)};
}

bool ecdsa_verify(Multiplier& multiplier, const Point& key, const Scalar& digest,
                  const Signature& signature) {
  const Curve& curve = multiplier.curve();
  if (!in_range(curve, signature.r) || !in_range(curve, signature.s) || key.is_infinity())
    return false;
  const auto [u1, u2] = ecdsa_scalars(curve, digest, signature);
  Point sum;
  multiplier.multiply(sum, u1, u2, key);
  return x_mod_n(curve, sum) == signature.r;  // infinity has x = 0, and r is not 0
}

}  // namespace ecbench
