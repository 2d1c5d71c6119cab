// y^2 = x^3 + ax + b over GF(p).
#include "core/backends/instances.hpp"
#include "core/curve/reference.hpp"
#include "core/forms/field_values.hpp"

namespace ecbench {

namespace weierstrass {

struct Systems;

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

/// The x of each point of order 2, found from the stated cofactor. A wrong one finds none.
std::vector<Integer> roots_of_cubic(const Curve& c) {
  const Integer points = c.h * c.n;
  const auto twos = static_cast<int>(mpz_scan1(points.get_mpz_t(), 0));
  constexpr int most_tries = 128;  // a quarter of all x will do
  for (Integer x = 0; x < most_tries && x < c.p; ++x) {
    const std::optional<Integer> y = modular_square_root((x * x + a(c)) * x + b(c), c.p);
    if (!y) continue;
    ExactPoint t = reference::multiply(c, points >> twos, ExactPoint{x, *y});
    for (int i = 1; i < twos && t.y != 0; ++i) t = reference::multiply(c, 2, t);
    if (t.neutral || t.y != 0) continue;
    const auto gap = modular_square_root(-3 * t.x * t.x - 4 * a(c), c.p);
    if (!gap) return {t.x};
    return {t.x, c.field->divide(*gap - t.x, 2), c.field->divide(-*gap - t.x, 2)};
  }
  return {};
}

/// There is such a model just when a root r of the cubic makes 3r^2 + a a square (Okeya, Kurumatani
/// and Sakurai, 2000).
std::optional<Isomorphism> to_montgomery(const Curve& c) {
  if (c.h * c.n % 4 != 0) return {};
  const FieldPtr f = c.field;
  for (const Integer& r : roots_of_cubic(c)) {
    const std::optional<Integer> s = modular_square_root(f->inv(3 * r * r + a(c)), c.p);
    if (!s) continue;
    return Isomorphism{
        .coefficients = {f->mul(3 * r, *s), *s},
        .there =
            [=](const ExactPoint& p) { return ExactPoint{f->mul(p.x - r, *s), f->mul(p.y, *s)}; },
        .back =
            [=](const ExactPoint& p) {
              return ExactPoint{f->add(f->divide(p.x, *s), r), f->divide(p.y, *s)};
            }};
  }
  return {};
}

class Weierstrass final : public FormOf<Systems> {
 public:
  Weierstrass() {
    name = "weierstrass";
    field_kind = "prime";
    adjective = "prime Weierstrass";
    equation = "y^2 = x^3 + ax + b";
    keys = {"a", "b"};
    usual_system = general_system = "jacobian";
    neighbours = {{"montgomery", to_montgomery}};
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

  [[nodiscard]] std::vector<Integer> ys_at(const Curve& c, const Integer& x) const override {
    return modular_square_roots((x * x + a(c)) * x + b(c), c.p);
  }

  [[nodiscard]] std::string even_order_flaw(const Curve& c,
                                            const std::string& system) const override {
    return system == "xz" && c.holds_origin ? "cannot tell the point (0, 0) from infinity" : "";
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
};

}  // namespace
}  // namespace weierstrass

std::unique_ptr<const Form> weierstrass_form() {
  return std::make_unique<weierstrass::Weierstrass>();
}

}  // namespace ecbench
