// By^2 = x^3 + Ax^2 + x over GF(p) (Montgomery, 1987).
#include "core/backends/instances.hpp"
#include "core/forms/field_values.hpp"

namespace ecbench {

namespace montgomery {

struct Systems;

namespace {

const Integer& a(const Curve& curve) { return curve.coefficients[0]; }
const Integer& b(const Curve& curve) { return curve.coefficients[1]; }

/// Theorem 3.2 of Bernstein, Birkner, Joye, Lange and Peters (2008), after x is multiplied by
/// `sign`; then the Edwards x is multiplied by `scale`, which divides a and d by its square.
Isomorphism edwards_map(const Curve& c, int sign, const Integer& scale) {
  const FieldPtr f = c.field;
  const Integer divisor = b(c) * scale * scale;
  return {
      .coefficients = {f->divide(a(c) + 2 * sign, divisor), f->divide(a(c) - 2 * sign, divisor)},
      .there =
          [=](const ExactPoint& p) {
            const Integer u = sign * p.x;
            return ExactPoint{f->divide(scale * u, p.y), f->divide(u - 1, u + 1)};
          },
      .back =
          [=](const ExactPoint& p) {
            const Integer u = f->divide(1 + p.y, 1 - p.y);
            return ExactPoint{f->mul(sign, u), f->divide(scale * u, p.x)};
          }};
}

/// With a = -1 where that can be, or else a = 1, since their formulas are the cheapest.
std::optional<Isomorphism> to_edwards(const Curve& c) {
  for (const int wanted : {-1, 1}) {
    for (const int sign : {1, -1}) {
      const Integer square = c.field->divide(wanted * (a(c) + 2 * sign), b(c));
      if (const auto scale = modular_square_root(square, c.p)) return edwards_map(c, sign, *scale);
    }
  }
  return edwards_map(c, 1, 1);
}

std::optional<Isomorphism> to_weierstrass(const Curve& c) {
  const FieldPtr f = c.field;
  const Integer third = f->divide(a(c), 3), s = f->inv(b(c));
  return Isomorphism{
      .coefficients = {f->mul(1 - a(c) * third, s * s),
                       f->mul(2 * third * third * third - third, s * s * s)},
      .there =
          [=](const ExactPoint& p) { return ExactPoint{f->mul(p.x + third, s), f->mul(p.y, s)}; },
      .back =
          [f, third, big_b = b(c)](const ExactPoint& p) {
            return ExactPoint{f->sub(p.x * big_b, third), f->mul(p.y, big_b)};
          }};
}

class Montgomery final : public FormOf<Systems> {
 public:
  Montgomery() {
    name = "montgomery";
    field_kind = "prime";
    adjective = "Montgomery";
    equation = "By^2 = x^3 + Ax^2 + x";
    keys = {"A", "B"};
    usual_system = "affine";
    general_system = "jacobian";
    encoding = "rfc7748";
    neighbours = {{"twisted-edwards", to_edwards}, {"weierstrass", to_weierstrass}};
  }

  [[nodiscard]] std::string flaw(const Curve& c) const override {
    if (b(c) == 0) return "the curve is singular: B = 0";
    return (a(c) * a(c) - 4) % c.p == 0 ? "the curve is singular: A^2 = 4" : "";
  }

  [[nodiscard]] bool satisfies(const Curve& c, const ExactPoint& p) const override {
    return (b(c) * p.y * p.y - ((p.x + a(c)) * p.x + 1) * p.x) % c.p == 0;
  }

  [[nodiscard]] ExactPoint negative(const Curve& c, const ExactPoint& p) const override {
    return {p.x, modulo(-p.y, c.p)};
  }

  [[nodiscard]] ExactPoint sum(const Curve& c, const ExactPoint& p,
                               const ExactPoint& q) const override {
    const FiniteField& f = *c.field;
    const Integer slope = p.x == q.x ? f.divide((3 * p.x + 2 * a(c)) * p.x + 1, 2 * b(c) * p.y)
                                     : f.divide(q.y - p.y, q.x - p.x);
    const Integer x = modulo(b(c) * slope * slope - a(c) - p.x - q.x, c.p);
    return {x, modulo(slope * (p.x - x) - p.y, c.p)};
  }

  [[nodiscard]] std::vector<Integer> ys_at(const Curve& c, const Integer& x) const override {
    return modular_square_roots(c.field->divide(((x + a(c)) * x + 1) * x, b(c)), c.p);
  }

  [[nodiscard]] std::string even_order_flaw(const Curve& /*curve*/,
                                            const std::string& system) const override {
    return system == "xz" ? "cannot tell the point (0, 0) from infinity" : "";
  }

  bool lift_x(Point& p, bool odd, const Curve& c, const FieldView& field) const override {
    const FieldValues f(field);
    const FieldInteger x = f.from(p.x);
    const FieldInteger cubic = f.mul(f.add(f.mul(f.add(x, f.from(a(c))), x), f.small(1)), x);
    const auto y = square_root(f, f.mul(cubic, f.inv(f.from(b(c)))), odd, c.p);
    if (y) p.y = f.integer(*y);
    return y.has_value();
  }

  [[nodiscard]] std::string fastest_system(const Curve& /*curve*/, Usage usage) const override {
    return usage.ladder ? "xz" : "extended";
  }
};

}  // namespace
}  // namespace montgomery

std::unique_ptr<const Form> montgomery_form() { return std::make_unique<montgomery::Montgomery>(); }

}  // namespace ecbench
