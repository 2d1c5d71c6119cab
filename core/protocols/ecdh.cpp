#include "core/protocols/ecdh.hpp"

namespace ecbench {

std::optional<FieldInteger> ecdh(Multiplier& multiplier, const Scalar& secret, const Point& peer) {
  std::array<Limb, 2 * max_field_limbs> affine;
  multiplier.group().read({affine.data()}, peer);
  if (!multiplier.group().on_curve({affine.data()})) return {};
  Point shared;
  multiplier.multiply(shared, secret, peer);
  if (shared.is_infinity()) return {};
  return shared.x;
}

}  // namespace ecbench
