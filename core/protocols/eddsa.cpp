#include "core/protocols/eddsa.hpp"

#include "core/curve/form.hpp"
#include "core/curve/reference.hpp"
#include "core/protocols/modulo_order.hpp"
#include "core/protocols/short_fraction.hpp"

namespace ecbench {
namespace {

Scalar bits_of(ScalarIn k, int first, int count) {
  Scalar part;
  for (int at = 0; at < count; at += limb_bits) {
    part.limbs[at / limb_bits] =
        count - at < limb_bits ? k.bits(first + at, count - at) : k.limb_at(first + at);
  }
  return part;
}

}  // namespace

Shape EddsaVerifier::shape_for(const Curve& curve, const AlgorithmSpec& algorithm) {
  constexpr Shape halved{4, 2};
  // Beside so large an n, Hasse's bound has proved the cofactor.
  const bool odd_is_coprime =
      curve.order_bits > 64 && curve.h <= 256 && mpz_popcount(curve.h.get_mpz_t()) == 1;
  const bool takes_four = algorithm.is_auto() || algorithm.algorithm->most_terms >= halved.terms;
  return odd_is_coprime && takes_four ? halved : Shape::fixed_double_scalar;
}

EddsaVerifier::EddsaVerifier(Multiplier& multiplier)
    : multiplier_(multiplier),
      curve_(multiplier.curve()),
      compression_(curve_.form->compression(curve_)),
      r_squared_(r_squared(curve_)),
      group_order_(to_scalar(curve_.h * curve_.n)),
      half_bits_((curve_.order_bits + 1) / 2),
      scalars_(curve_.order_bits, multiplier.shape().terms) {}

void EddsaVerifier::set_up() {
  if (!halves()) return multiplier_.set_up(curve_.generator);
  multiplier_.set_up(std::array{
      curve_.generator, reference::multiply(curve_, Integer(1) << half_bits_, curve_.generator)});
}

ScalarsIn EddsaVerifier::scalars(const EddsaClaim& claim) {
  if (!halves()) {
    scalars_.set(0, claim.s);
    scalars_.set(1, claim.h);
    return scalars_;
  }
  const Fraction h = short_fraction(Scalar::of(claim.h), group_order_);
  const Scalar ts =
      product_over_r(curve_, claim.s, product_over_r(curve_, h.denominator, r_squared_));
  scalars_.set(0, bits_of(ts, 0, half_bits_));
  scalars_.set(1, bits_of(ts, half_bits_, half_bits_));
  scalars_.set(2, h.numerator);
  scalars_.set(3, h.denominator);
  subtracts_key_ = !h.negative;
  return scalars_;
}

bool EddsaVerifier::decode(Point& p, std::span<const std::uint8_t> bytes, bool negate) const {
  return compression_->read(p, bytes, negate, multiplier_.group().field()) == nullptr;
}

bool EddsaVerifier::verify(const EddsaClaim& claim) {
  if (!is_below_order(curve_, claim.s)) return false;
  const ScalarsIn k = scalars(claim);
  std::array<Point, 2> points;
  Point sum;
  if (!decode(points[0], claim.key, subtracts_key_)) return false;
  if (halves()) {
    if (!decode(points[1], claim.commitment, true)) return false;
    multiplier_.multiply(sum, {k, points});
    return sum.is_infinity();
  }
  multiplier_.multiply(sum, {k, points[0]});
  std::array<std::uint8_t, Compression::most_bytes> storage;
  const std::span encoded = std::span(storage).first(compression_->bytes());
  compression_->write(encoded, sum, multiplier_.group().field());
  return std::ranges::equal(encoded, claim.commitment);
}

}  // namespace ecbench
