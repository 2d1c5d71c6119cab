// y^2 = x^3 + ax + b over GF(p).
#include "core/backends/instantiate.hpp"
#include "core/curve/reference.hpp"
#include "core/forms/field_values.hpp"
#include "core/kernel/formulas/weierstrass/systems.hpp"

namespace ecbench {
namespace {

const Integer& a(const Curve& curve) { return curve.coefficients[0]; }
const Integer& b(const Curve& curve) { return curve.coefficients[1]; }

/// A cube root of 1 other than 1, modulo a prime that is 1 mod 3.
Integer cube_root_of_unity(const Integer& prime) {
  const Integer exponent = (prime - 1) / 3;
  Integer root = 1;
  for (Integer base = 2; root == 1; ++base) {
    mpz_powm(root.get_mpz_t(), base.get_mpz_t(), exponent.get_mpz_t(), prime.get_mpz_t());
  }
  return root;
}

class Weierstrass final : public FormOf<weierstrass::Systems> {
 public:
  Weierstrass() {
    name = "weierstrass";
    field_kind = adjective = "prime";
    keys = {"a", "b"};
    usual_system = "jacobian";
  }

  [[nodiscard]] std::string flaw(const Curve& c) const override {
    const Integer discriminant = 4 * a(c) * a(c) * a(c) + 27 * b(c) * b(c);
    return discriminant % c.p != 0 ? "" : "the curve is singular: 4a^3 + 27b^2 = 0 mod p";
  }

  void find_maps(Curve& c) const override {
    if (a(c) != 0 || c.p % 3 != 1) return;
    // By the Weil pairing, only then can the curve hold points of order n that G does not generate.
    const bool other_subgroups = (c.p - 1) % c.n == 0 && c.n - 1 <= sqrt(c.p);
    c.glv_needs =
        "an endomorphism that multiplies every point of order n by one integer, and n is too "
        "small for that on this curve";
    if (other_subgroups || c.n % 3 != 1) return;
    const Integer lambda = cube_root_of_unity(c.n);
    const Point image = reference::multiply(c, lambda, c.generator);
    const Integer root = cube_root_of_unity(c.p);
    for (const Integer& beta : {root, Integer(root * root % c.p)}) {
      if (image == Point{to_field_integer(beta * c.gx % c.p), c.generator.y}) {
        c.glv = Endomorphism{.trace = -1, .norm = 1, .eigenvalue = lambda, .beta = beta};
      }
    }
  }

  [[nodiscard]] bool satisfies(const Curve& c, const ExactPoint& p) const override {
    return (p.y * p.y - (p.x * p.x + a(c)) * p.x - b(c)) % c.p == 0;
  }

  [[nodiscard]] ExactPoint negative(const Curve& c, const ExactPoint& p) const override {
    return {p.x, modulo(-p.y, c.p)};
  }

  [[nodiscard]] ExactPoint sum(const Curve& c, const ExactPoint& p,
                               const ExactPoint& q) const override {
    const Integer rise = p.x == q.x ? Integer(3 * p.x * p.x + a(c)) : Integer(q.y - p.y);
    const Integer run = p.x == q.x ? Integer(2 * p.y) : Integer(q.x - p.x);
    const Integer slope = c.field->mul(rise, c.field->inv(run));
    const Integer x = modulo(slope * slope - p.x - q.x, c.p);
    return {x, modulo(slope * (p.x - x) - p.y, c.p)};
  }

  bool lift_x(Point& p, bool odd, const Curve& c, const FieldView& field) const override {
    const FieldValues f(field);
    const FieldInteger x = f.from(p.x);
    const auto y =
        square_root(f, f.add(f.mul(f.add(f.sqr(x), f.from(a(c))), x), f.from(b(c))), odd, c.p);
    if (y) p.y = f.integer(*y);
    return y.has_value();
  }

  [[nodiscard]] std::string fastest_system(const Curve& c, Usage usage) const override {
    if (usage.only_adds) return "xyzz";
    const bool general_a = a(c) != 0 && a(c) != c.p - 3;
    return general_a && !usage.needs_extras ? "modified-jacobian" : "jacobian";
  }
  [[nodiscard]] int fresh_width(const Curve& c) const override {
    return c.order_bits > 320 ? 6 : 5;
  }
  [[nodiscard]] bool affine_table_pays(const Curve& /*curve*/) const override { return true; }
};

}  // namespace

std::unique_ptr<const Form> weierstrass_form() { return std::make_unique<Weierstrass>(); }

}  // namespace ecbench
