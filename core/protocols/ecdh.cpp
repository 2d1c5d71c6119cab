#include "core/protocols/ecdh.hpp"

namespace ecbench {

bool ecdh(const PointsOut& products, Multiplier& multiplier, const Terms& exchanges) {
  std::array<Limb, max_affine_limbs> affine;
  for (std::size_t i = 0; i < products.size; ++i) {
    multiplier.group().read({affine.data()}, exchanges.points[i]);
    if (!multiplier.group().on_curve({affine.data()})) return false;
  }
  multiplier.multiply(products, exchanges);
  Limb infinite = 0;
  for (std::size_t i = 0; i < products.size; ++i) {
    Limb any = 0;
    for (std::size_t j = 0; j < products.width; ++j) any |= products[i].x[j] | products[i].y[j];
    infinite |= mask_if_zero(any);
  }
  return infinite == 0;
}

bool ecdh(FieldInteger& shared, Multiplier& multiplier, ScalarIn secret, const PointsIn& peer) {
  Point product;
  const bool done = ecdh(product, multiplier, {secret, peer});
  shared = product.x;
  return done;
}

}  // namespace ecbench
