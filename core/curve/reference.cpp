#include "core/curve/reference.hpp"

namespace ecbench::reference {

ExactPoint negate(const Curve& curve, const ExactPoint& p) {
  return p.neutral ? p : curve.form->negative(curve, p);
}

ExactPoint add(const Curve& curve, const ExactPoint& p, const ExactPoint& q) {
  if (p.neutral) return q;
  if (q.neutral) return p;
  if (p == negate(curve, q)) return {.neutral = true};
  return curve.form->sum(curve, p, q);
}

std::optional<Chord> chord(const Curve& curve, const ExactPoint& p, const ExactPoint& q) {
  if (p.neutral || q.neutral || !curve.form->neutral.neutral) return {};
  if (p.x != q.x) return Chord{curve.field->sub(q.y, p.y), curve.field->sub(q.x, p.x)};
  return p == negate(curve, q) ? std::nullopt : curve.form->tangent(curve, p);
}

bool on_curve(const Curve& curve, const Integer& x, const Integer& y) {
  return curve.field->holds(x) && curve.field->holds(y) && curve.form->satisfies(curve, {x, y});
}

bool on_curve(const Curve& curve, const Point& p) {
  const ExactPoint q = exact(curve, p);
  return q.neutral || on_curve(curve, q.x, q.y);
}

bool is_odd(const Curve& curve, const ExactPoint& p) {
  const FiniteField& field = *curve.field;
  if (field.characteristic == 2) return field.divide(p.y, p.x) % 2 == 1;
  const Integer lowest = field.part(p.y, 0);
  return (lowest != 0 ? lowest : field.part(p.y, 1)) % 2 == 1;
}

std::optional<Integer> y_at(const Curve& curve, const Integer& x, bool odd) {
  if (!curve.field->holds(x)) return {};
  for (const Integer& y : curve.form->ys_at(curve, x)) {
    if (is_odd(curve, {x, y}) == odd) return y;
  }
  return {};
}

Point negate(const Curve& curve, const Point& p) {
  return plain(curve, negate(curve, exact(curve, p)));
}

Point add(const Curve& curve, const Point& p, const Point& q) {
  return plain(curve, add(curve, exact(curve, p), exact(curve, q)));
}

Point multiply(const Curve& curve, const Integer& k, const Point& p) {
  return plain(curve, multiply(curve, k, exact(curve, p)));
}

ExactPoint multiply(const Curve& curve, const Integer& k, const ExactPoint& p) {
  const ExactPoint base = k < 0 ? negate(curve, p) : p;
  const Integer magnitude = abs(k);
  ExactPoint product{.neutral = true};
  for (int i = bit_length(magnitude) - 1; i >= 0; --i) {
    product = add(curve, product, product);
    if (mpz_tstbit(magnitude.get_mpz_t(), i) != 0) product = add(curve, product, base);
  }
  return product;
}

}  // namespace ecbench::reference
