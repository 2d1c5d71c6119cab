#include "core/protocols/schnorr.hpp"

#include "core/base/errors.hpp"
#include "core/curve/reference.hpp"
#include "core/protocols/modulo_order.hpp"

namespace ecbench {

Shape SchnorrVerifier::shape_for(std::size_t signatures) {
  return {signatures == 1 ? 2 : 2 * signatures + 1, 1};
}

SchnorrVerifier::SchnorrVerifier(Multiplier& multiplier, std::uint64_t seed)
    : multiplier_(multiplier),
      curve_(multiplier.curve()),
      r_squared_(r_squared(curve_)),
      random_(seed),
      scalars_(curve_.order_bits, multiplier.shape().terms),
      points_(curve_.limbs, multiplier.shape().fresh()) {
  if (reference::negate(curve_, curve_.generator).x != curve_.generator.x) {
    throw Unsupported("BIP-340 names a point by its x, which in " + curve_.form->adjective +
                      " form does not tell it up to its sign; try another model's coordinates");
  }
}

bool SchnorrVerifier::lift(Point& p, ScalarIn x) const {
  return to_element(p.x, Scalar::of(x), curve_) &&
         curve_.form->lift_x(p, false, curve_, multiplier_.group().field());
}

bool SchnorrVerifier::verify_one(const SchnorrClaims& claim) {
  Point key, sum;
  FieldInteger x;
  if (!is_below_order(curve_, claim.responses[0]) || !lift(key, claim.keys[0]) ||
      !to_element(x, Scalar::of(claim.commitments[0]), curve_)) {
    return false;
  }
  scalars_.set(0, claim.responses[0]);
  scalars_.set(1, difference_mod_order(curve_, {}, claim.challenges[0]));
  multiplier_.multiply(sum, {scalars_, key});
  return !sum.is_infinity() && sum.x == x && !curve_.form->is_odd(sum, multiplier_.group().field());
}

bool SchnorrVerifier::verify(const SchnorrClaims& claims) {
  constexpr int weight_bits = 128;
  if (claims.keys.size == 1) return verify_one(claims);
  Scalar of_generator;
  for (std::size_t i = 0; i < claims.keys.size; ++i) {
    Point commitment, key;
    if (!is_below_order(curve_, claims.responses[i]) || !lift(key, claims.keys[i]) ||
        !lift(commitment, claims.commitments[i])) {
      return false;
    }
    Scalar weight = i == 0 ? Scalar{} : random_.bits(std::min(weight_bits, curve_.order_bits - 1));
    if (weight == Scalar{}) weight = {{1}};
    const Scalar scaled = product_over_r(curve_, weight, r_squared_);
    of_generator = difference_mod_order(curve_, of_generator,
                                        product_over_r(curve_, claims.responses[i], scaled));
    scalars_.set(1 + 2 * i, weight);
    points_.set(2 * i, commitment);
    scalars_.set(2 + 2 * i, product_over_r(curve_, claims.challenges[i], scaled));
    points_.set(1 + 2 * i, key);
  }
  scalars_.set(0, of_generator);
  Point sum;
  multiplier_.multiply(sum, {scalars_, points_});
  return sum.is_infinity();
}

}  // namespace ecbench
