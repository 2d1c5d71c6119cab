// y^2 = x^3 + ax + b over GF(p).
#include "core/backends/instances.hpp"
#include "core/curve/reference.hpp"
#include "core/forms/field_values.hpp"
#include "core/forms/numbers.hpp"

namespace ecbench {

namespace weierstrass {

struct Systems;

namespace {

/// A cube root of 1 other than 1, modulo a prime that is 1 mod 3.
Integer cube_root_of_unity(const Integer& prime) {
  const Integer exponent = (prime - 1) / 3;
  Integer root = 1;
  for (Integer base = 2; root == 1; ++base) {
    mpz_powm(root.get_mpz_t(), base.get_mpz_t(), exponent.get_mpz_t(), prime.get_mpz_t());
  }
  return root;
}

std::vector<Integer> ys_of(const Curve& c, const Integer& at) {
  const auto [a, b] = coefficients_of(c);
  const FieldNumber x(*c.field, at);
  return ((x * x + a) * x + b).square_roots();
}

/// The x of each point of order 2, found from the stated cofactor. A wrong one finds none.
std::vector<FieldNumber> roots_of_cubic(const Curve& c) {
  const Integer points = c.h * c.n;
  const auto twos = static_cast<int>(mpz_scan1(points.get_mpz_t(), 0));
  constexpr int most_tries = 128;  // a quarter of all x will do
  for (Integer x = 0; x < most_tries && x < c.field->size; ++x) {
    const std::vector<Integer> ys = ys_of(c, x);
    if (ys.empty()) continue;
    ExactPoint t = reference::multiply(c, points >> twos, ExactPoint{x, ys[0]});
    for (int i = 1; i < twos && t.y != 0; ++i) t = reference::multiply(c, 2, t);
    if (t.neutral || t.y != 0) continue;
    const FieldNumber root(*c.field, t.x);
    const auto gap = (-3 * root * root - 4 * coefficients_of(c)[0]).square_root();
    if (!gap) return {root};
    return {root, (*gap - root) / 2, (-*gap - root) / 2};
  }
  return {};
}

/// There is such a model just when a root r of the cubic makes 3r^2 + a a square (Okeya, Kurumatani
/// and Sakurai, 2000).
std::optional<Isomorphism> to_montgomery(const Curve& c) {
  if (c.h * c.n % 4 != 0) return {};
  for (const FieldNumber& r : roots_of_cubic(c)) {
    const auto s = (1 / (3 * r * r + coefficients_of(c)[0])).square_root();
    if (!s) continue;
    return Isomorphism{
        .coefficients = {3 * r * *s, *s},
        .there = point_map(
            c, [r, s](const auto& x, const auto& y) { return ExactPoint{(x - r) * *s, y * *s}; }),
        .back = point_map(
            c, [r, s](const auto& x, const auto& y) { return ExactPoint{x / *s + r, y / *s}; })};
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
    const auto [a, b] = coefficients_of(c);
    return 4 * a * a * a + 27 * b * b != 0 ? "" : "the curve is singular: 4a^3 + 27b^2 = 0 mod p";
  }

  void find_maps(Curve& c) const override {
    if (c.coefficients[0] != 0 || c.p % 3 != 1) return;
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
        c.endomorphisms = {{.trace = -1, .norm = 1, .eigenvalue = lambda, .constants = {beta}}};
      }
    }
  }

  [[nodiscard]] bool satisfies(const Curve& c, const ExactPoint& p) const override {
    const auto [a, b] = coefficients_of(c);
    const auto [x, y] = coordinates_of(c, p);
    return y * y == (x * x + a) * x + b;
  }

  [[nodiscard]] ExactPoint negative(const Curve& c, const ExactPoint& p) const override {
    return {p.x, c.field->sub(0, p.y)};
  }

  [[nodiscard]] ExactPoint sum(const Curve& c, const ExactPoint& p,
                               const ExactPoint& q) const override {
    const auto [x1, y1] = coordinates_of(c, p);
    const auto [x2, y2] = coordinates_of(c, q);
    const FieldNumber slope =
        x1 == x2 ? (3 * x1 * x1 + coefficients_of(c)[0]) / (y1 + y1) : (y2 - y1) / (x2 - x1);
    const FieldNumber x = slope * slope - x1 - x2;
    return {x, slope * (x1 - x) - y1};
  }

  [[nodiscard]] std::vector<Integer> ys_at(const Curve& c, const Integer& x) const override {
    return ys_of(c, x);
  }

  [[nodiscard]] std::string even_order_flaw(const Curve& c,
                                            const std::string& system) const override {
    return system == "xz" && c.holds_origin ? "cannot tell the point (0, 0) from infinity" : "";
  }

  bool lift_x(Point& p, bool odd, const Curve& c, const FieldView& field) const override {
    const FieldValues f(field);
    const FieldInteger x = f.from(p.x);
    const auto y = square_root(
        f, f.add(f.mul(f.add(f.sqr(x), f.from(c.coefficients[0])), x), f.from(c.coefficients[1])),
        odd, c.p);
    if (y) p.y = f.integer(*y);
    return y.has_value();
  }

  [[nodiscard]] std::string default_system(const Curve& /*curve*/, Usage usage) const override {
    return usage.only_adds ? "xyzz" : "jacobian";
  }
};

}  // namespace
}  // namespace weierstrass

std::unique_ptr<const Form> weierstrass_form() {
  return std::make_unique<weierstrass::Weierstrass>();
}

}  // namespace ecbench
