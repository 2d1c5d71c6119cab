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
      batch_(multiplier) {}

void EddsaVerifier::set_up() {
  if (!halves()) return multiplier_.set_up(curve_.generator);
  multiplier_.set_up(std::array{
      curve_.generator, reference::multiply(curve_, Integer(1) << half_bits_, curve_.generator)});
}

ScalarsIn EddsaVerifier::scalars(const EddsaClaim& claim) {
  set_scalars(0, claim);
  return batch_.scalars(0);
}

bool EddsaVerifier::set_scalars(std::size_t sum, const EddsaClaim& claim) {
  if (!halves()) {
    batch_.set_scalar(sum, 0, claim.s);
    batch_.set_scalar(sum, 1, claim.h);
    return true;
  }
  const Fraction h = short_fraction(Scalar::of(claim.h), group_order_);
  const Scalar ts =
      product_over_r(curve_, claim.s, product_over_r(curve_, h.denominator, r_squared_));
  batch_.set_scalar(sum, 0, bits_of(ts, 0, half_bits_));
  batch_.set_scalar(sum, 1, bits_of(ts, half_bits_, half_bits_));
  batch_.set_scalar(sum, 2, h.numerator);
  batch_.set_scalar(sum, 3, h.denominator);
  return !h.negative;
}

bool EddsaVerifier::decode(Point& p, std::span<const std::uint8_t> bytes, bool negate) const {
  return compression_->read(p, bytes, negate, multiplier_.group().field()) == nullptr;
}

bool EddsaVerifier::pose(std::size_t sum, const EddsaClaim& claim) {
  Point key, commitment;
  if (!is_below_order(curve_, claim.s) || !decode(key, claim.key, set_scalars(sum, claim))) {
    return false;
  }
  batch_.set_point(sum, 0, key);
  if (!halves()) return true;
  if (!decode(commitment, claim.commitment, true)) return false;
  batch_.set_point(sum, 1, commitment);
  return true;
}

bool EddsaVerifier::judge(const Point& sum, const EddsaClaim& claim) const {
  if (halves()) return sum.is_infinity();
  std::array<std::uint8_t, Compression::most_bytes> storage;
  const std::span encoded = std::span(storage).first(compression_->bytes());
  compression_->write(encoded, sum, multiplier_.group().field());
  return std::ranges::equal(encoded, claim.commitment);
}

std::span<const std::uint8_t> EddsaVerifier::verify(std::span<const EddsaClaim> claims) {
  return batch_.decide(
      claims.size(), [&](std::size_t i, std::size_t sum) { return pose(sum, claims[i]); },
      [&](std::size_t i, const Point& sum) { return judge(sum, claims[i]); });
}

}  // namespace ecbench
