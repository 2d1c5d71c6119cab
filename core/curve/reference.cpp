#include "core/curve/reference.hpp"

namespace ecbench::reference {
namespace {

ExactPoint negative(const Curve& curve, const ExactPoint& p) {
  return p.neutral ? p : curve.form->negative(curve, p);
}

ExactPoint sum(const Curve& curve, const ExactPoint& p, const ExactPoint& q) {
  if (p.neutral) return q;
  if (q.neutral) return p;
  if (p == negative(curve, q)) return {.neutral = true};
  return curve.form->sum(curve, p, q);
}

}  // namespace

bool on_curve(const Curve& curve, const Integer& x, const Integer& y) {
  return curve.field->holds(x) && curve.field->holds(y) && curve.form->satisfies(curve, {x, y});
}

Point negate(const Curve& curve, const Point& p) { return negative(curve, exact(p)).plain(); }

Point add(const Curve& curve, const Point& p, const Point& q) {
  return sum(curve, exact(p), exact(q)).plain();
}

Point multiply(const Curve& curve, const Integer& k, const Point& p) {
  return multiply(curve, k, exact(p)).plain();
}

ExactPoint multiply(const Curve& curve, const Integer& k, const ExactPoint& p) {
  const ExactPoint base = k < 0 ? negative(curve, p) : p;
  const Integer magnitude = abs(k);
  ExactPoint product{.neutral = true};
  for (int i = bit_length(magnitude) - 1; i >= 0; --i) {
    product = sum(curve, product, product);
    if (mpz_tstbit(magnitude.get_mpz_t(), i) != 0) product = sum(curve, product, base);
  }
  return product;
}

}  // namespace ecbench::reference
