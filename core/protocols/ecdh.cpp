#include "core/protocols/ecdh.hpp"

namespace ecbench {

bool ecdh(FieldInteger& shared, Multiplier& multiplier, const Scalar& secret, const Point& peer) {
  std::array<Limb, max_affine_limbs> affine;
  multiplier.group().read({affine.data()}, peer);
  if (!multiplier.group().on_curve({affine.data()})) return false;
  Point product;
  multiplier.multiply(product, secret, peer);
  shared = product.x;
  Limb finite = 0;
  for (std::size_t i = 0; i < max_field_limbs; ++i) finite |= product.x[i] | product.y[i];
  return finite != 0;
}

}  // namespace ecbench
