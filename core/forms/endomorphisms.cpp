#include "core/forms/endomorphisms.hpp"

#include "core/curve/reference.hpp"

namespace ecbench {

bool has_one_subgroup(const Curve& curve) {
  const Integer& size = curve.field->size;
  return (size - 1) % curve.n != 0 || curve.n - 1 > sqrt(size);
}

void add_conjugation(Curve& curve, const Integer& c, const Integer& d, const Integer& e) {
  const std::optional<Integer> root = modular_square_root(-1, curve.n);
  if (!root || !has_one_subgroup(curve)) return;
  const FiniteField& f = *curve.field;
  const Integer x = f.conjugate(curve.gx), y = f.conjugate(curve.gy);
  const ExactPoint image{f.mul(c, x), f.add(f.mul(d, y), f.mul(e, x))};
  const ExactPoint multiple = reference::multiply(curve, *root, ExactPoint{curve.gx, curve.gy});
  if (multiple != image && multiple != reference::negate(curve, image)) return;
  curve.endomorphisms.push_back({.kind = Endomorphism::Kind::conjugation,
                                 .trace = 0,
                                 .norm = 1,
                                 .eigenvalue = multiple == image ? *root : Integer(curve.n - *root),
                                 .constants = {c, d, e},
                                 .symbol = "psi"});
}

}  // namespace ecbench
