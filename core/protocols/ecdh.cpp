#include "core/protocols/ecdh.hpp"

namespace ecbench {

bool ecdh(FieldInteger& shared, Multiplier& multiplier, ScalarIn secret, const PointsIn& peer) {
  std::array<Limb, max_affine_limbs> affine;
  multiplier.group().read({affine.data()}, peer[0]);
  if (!multiplier.group().on_curve({affine.data()})) return false;
  Point product;
  multiplier.multiply(product, {secret, peer});
  shared = product.x;
  Limb finite = 0;
  for (std::size_t i = 0; i < max_field_limbs; ++i) finite |= product.x[i] | product.y[i];
  return finite != 0;
}

}  // namespace ecbench
