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
      batch_(multiplier) {
  if (reference::negate(curve_, curve_.generator).x != curve_.generator.x) {
    throw Impossible("BIP-340 names a point by its x, which in " + curve_.form->adjective +
                     " form does not tell it up to its sign; try another model's coordinates");
  }
}

bool SchnorrVerifier::lift(Point& p, ScalarIn x) const {
  return to_element(p.x, Scalar::of(x), curve_) &&
         curve_.form->lift_x(p, false, curve_, multiplier_.group().field());
}

bool SchnorrVerifier::pose_one(std::size_t sum, const SchnorrClaims& claim) {
  Point key;
  FieldInteger x;
  if (!is_below_order(curve_, claim.responses[0]) || !lift(key, claim.keys[0]) ||
      !to_element(x, Scalar::of(claim.commitments[0]), curve_)) {
    return false;
  }
  batch_.set_scalar(sum, 0, claim.responses[0]);
  batch_.set_scalar(sum, 1, difference_mod_order(curve_, {}, claim.challenges[0]));
  batch_.set_point(sum, 0, key);
  return true;
}

bool SchnorrVerifier::pose(std::size_t sum, const SchnorrClaims& claims) {
  constexpr int weight_bits = 128;
  if (claims.keys.size == 1) return pose_one(sum, claims);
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
    batch_.set_scalar(sum, 1 + 2 * i, weight);
    batch_.set_point(sum, 2 * i, commitment);
    batch_.set_scalar(sum, 2 + 2 * i, product_over_r(curve_, claims.challenges[i], scaled));
    batch_.set_point(sum, 1 + 2 * i, key);
  }
  batch_.set_scalar(sum, 0, of_generator);
  return true;
}

bool SchnorrVerifier::judge(const Point& sum, const SchnorrClaims& claims) const {
  if (claims.keys.size > 1) return sum.is_infinity();
  return !sum.is_infinity() &&
         Scalar::of({sum.x.data(), curve_.limbs}) == Scalar::of(claims.commitments[0]) &&
         !curve_.form->is_odd(sum, curve_, multiplier_.group().field());
}

std::span<const std::uint8_t> SchnorrVerifier::verify(std::span<const SchnorrClaims> sets) {
  return batch_.decide(
      sets.size(), [&](std::size_t i, std::size_t sum) { return pose(sum, sets[i]); },
      [&](std::size_t i, const Point& sum) { return judge(sum, sets[i]); });
}

}  // namespace ecbench
