#include "core/protocols/ecdsa.hpp"

#include "core/protocols/modulo_order.hpp"

namespace ecbench {
namespace {

/// Whether x = r mod n.
bool matches(const Curve& curve, ScalarIn x, const Scalar& r) {
  return Scalar::of(x) == r || product_over_r(curve, x, {{1}}) == product_over_r(curve, r, {{1}});
}

bool in_range(const Curve& curve, const Scalar& value) {
  return value != Scalar{} && is_below_order(curve, value);
}

bool is_well_formed(const Curve& curve, const Point& key, const Signature& signature) {
  return in_range(curve, signature.r) && in_range(curve, signature.s) && !key.is_infinity();
}

}  // namespace

std::optional<Signature> ecdsa_sign(const Curve& curve, const Scalar& secret, const Scalar& digest,
                                    const Scalar& nonce, const Point& nonce_point) {
  const Integer r = modulo(to_integer(nonce_point.x), curve.n);
  Integer inverse;
  if (mpz_invert(inverse.get_mpz_t(), to_integer(nonce).get_mpz_t(), curve.n.get_mpz_t()) == 0)
    return {};
  const Signature signature{to_scalar(r),
                            curve.reduce((to_integer(digest) + r * to_integer(secret)) * inverse)};
  if (!in_range(curve, signature.r) || !in_range(curve, signature.s)) return {};
  return signature;
}

EcdsaSigner::EcdsaSigner(Multiplier& multiplier)
    : multiplier_(multiplier),
      batch_(multiplier),
      radix_(product_over_r(multiplier.curve(), r_squared(multiplier.curve()), {{1}})),
      inversion_(multiplier.curve().order.limbs, r_squared(multiplier.curve()).limbs) {}

Scalar EcdsaSigner::inverse_of(Scalar value) const {
  Limb* const limbs = value.limbs.data();
  multiplier_.plan().constant_time ? inversion_.invert_fixed(limbs, limbs)
                                   : inversion_.invert_vartime(limbs, limbs);
  return value;
}

Signature EcdsaSigner::finish(ScalarIn secret, ScalarIn digest, const Point& point,
                              const Scalar& inverse) const {
  const Curve& curve = multiplier_.curve();
  const Scalar r = product_over_r(curve, {point.x.data(), curve.limbs}, radix_);
  const Scalar minus_digest = product_over_r(curve, difference_mod_order(curve, {}, digest), {{1}});
  const Scalar sum = difference_mod_order(curve, product_over_r(curve, secret, r), minus_digest);
  return {r, product_over_r(curve, sum, inverse)};
}

Signature EcdsaSigner::sign(ScalarIn secret, ScalarIn digest, ScalarIn nonce) const {
  Point point;
  multiplier_.multiply(point, {nonce});
  return finish(secret, digest, point, inverse_of(Scalar::of(nonce)));
}

// Montgomery's trick. The factors R that its products lose come back with the inverse. A nonce of
// zero has an r of zero, and counts as 1 here.
void EcdsaSigner::sign(std::span<Signature> out, std::span<const SigningOrder> orders) {
  const Curve& curve = multiplier_.curve();
  const auto divisor = [&](std::size_t i) {
    Scalar nonce = Scalar::of(orders[i].nonce);
    Limb any = 0;
    for (const Limb limb : nonce.limbs) any |= limb;
    nonce.limbs[0] |= mask_if_zero(any) & 1;
    return nonce;
  };
  Scalar running = radix_;
  for (std::size_t i = 0; i < orders.size(); ++i) {
    batch_.set_scalar(i, 0, orders[i].nonce);
    out[i].s = running;
    running = product_over_r(curve, running, divisor(i));
  }
  batch_.run(orders.size());
  running = inverse_of(running);
  for (std::size_t i = orders.size(); i-- > 0;) {
    const Scalar inverse = product_over_r(curve, running, out[i].s);
    running = product_over_r(curve, running, divisor(i));
    out[i] = finish(orders[i].key, orders[i].digest, batch_[i], inverse);
  }
}

std::array<Scalar, 2> ecdsa_scalars(const Curve& curve, const Scalar& digest,
                                    const Signature& signature) {
  Scalar w = product_over_r(curve, signature.s, {{1}});
  SafeGcd(curve.order.limbs, Scalar{{1}}.limbs)
      .invert_vartime(w.limbs.data(), w.limbs.data());  // R / s
  return {product_over_r(curve, digest, w), product_over_r(curve, signature.r, w)};
}

bool ecdsa_verify(Multiplier& multiplier, const Point& key, const Scalar& digest,
                  const Signature& signature) {
  const Curve& curve = multiplier.curve();
  if (!is_well_formed(curve, key, signature)) return false;
  Point sum;
  multiplier.multiply(sum, {ecdsa_scalars(curve, digest, signature), key});
  return matches(curve, {sum.x.data(), curve.limbs},
                 signature.r);  // infinity has x = 0, and r is not 0
}

EcdsaVerifier::EcdsaVerifier(Multiplier& multiplier)
    : curve_(multiplier.curve()), batch_(multiplier), inverses_(batch_.capacity()) {}

// Montgomery's trick. Each product loses a factor R, which the inverse gains, and gives back on the
// way down.
void EcdsaVerifier::invert_each(std::span<const SignedDigest> claims) {
  Scalar running{{1}};
  for (std::size_t i = 0; i < claims.size(); ++i) {
    if (!in_range(curve_, claims[i].signature.s)) continue;
    inverses_[i] = running;
    running = product_over_r(curve_, running, claims[i].signature.s);
  }
  running = product_over_r(curve_, running, {{1}});
  SafeGcd(curve_.order.limbs, Scalar{{1}}.limbs)
      .invert_vartime(running.limbs.data(), running.limbs.data());
  for (std::size_t i = claims.size(); i-- > 0;) {
    if (!in_range(curve_, claims[i].signature.s)) continue;
    inverses_[i] = product_over_r(curve_, running, inverses_[i]);
    running = product_over_r(curve_, running, claims[i].signature.s);
  }
}

std::span<const std::uint8_t> EcdsaVerifier::verify(std::span<const SignedDigest> claims) {
  invert_each(claims);
  const auto pose = [&](std::size_t i, std::size_t sum) {
    const auto& [key, digest, signature] = claims[i];
    if (!is_well_formed(curve_, key, signature)) return false;
    batch_.set_scalar(sum, 0, product_over_r(curve_, digest, inverses_[i]));
    batch_.set_scalar(sum, 1, product_over_r(curve_, signature.r, inverses_[i]));
    batch_.set_point(sum, 0, key);
    return true;
  };
  return batch_.decide(claims.size(), pose, [&](std::size_t i, const Point& sum) {
    return matches(curve_, {sum.x.data(), curve_.limbs}, claims[i].signature.r);
  });
}

}  // namespace ecbench
