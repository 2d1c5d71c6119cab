// ax^2 + y^2 = 1 + dx^2y^2 over GF(p) (Bernstein, Birkner, Joye, Lange and Peters, 2008).
#include "core/backends/instances.hpp"
#include "core/forms/field_values.hpp"
#include "core/forms/rfc8032.hpp"

namespace ecbench {

namespace edwards {

struct Systems;

namespace {

const Integer& a(const Curve& curve) { return curve.coefficients[0]; }
const Integer& d(const Curve& curve) { return curve.coefficients[1]; }

/// Their Theorem 3.2. Dividing by zero gives zero, which takes (0, -1) to (0, 0) as it should.
std::optional<Isomorphism> to_montgomery(const Curve& c) {
  const FieldPtr f = c.field;
  return Isomorphism{
      .coefficients = {f->divide(2 * (a(c) + d(c)), a(c) - d(c)), f->divide(4, a(c) - d(c))},
      .there =
          [f](const ExactPoint& p) {
            const Integer u = f->divide(1 + p.y, 1 - p.y);
            return ExactPoint{u, f->divide(u, p.x)};
          },
      .back =
          [f](const ExactPoint& p) {
            return ExactPoint{f->divide(p.x, p.y), f->divide(p.x - 1, p.x + 1)};
          }};
}

class Edwards final : public FormOf<Systems> {
 public:
  Edwards() {
    name = "twisted-edwards";
    field_kind = "prime";
    adjective = "Edwards";
    equation = "ax^2 + y^2 = 1 + dx^2y^2";
    keys = {"a", "d"};
    usual_system = "extended";
    general_system = "jacobian";
    encoding = "rfc8032";
    neutral = {0, 1};
    neighbours = {{"montgomery", to_montgomery}};
  }

  [[nodiscard]] std::string flaw(const Curve& c) const override {
    if (a(c) == d(c)) return "the curve is singular: a = d";
    if (a(c) == 0) return "the curve is singular: a = 0";
    return d(c) == 0 ? "the curve is singular: d = 0" : "";
  }

  [[nodiscard]] bool satisfies(const Curve& c, const ExactPoint& p) const override {
    const Integer xx = p.x * p.x, yy = p.y * p.y;
    return (a(c) * xx + yy - 1 - d(c) * xx * yy) % c.p == 0;
  }

  [[nodiscard]] ExactPoint negative(const Curve& c, const ExactPoint& p) const override {
    return {modulo(-p.x, c.p), p.y};
  }

  /// Where the law is incomplete, points of even order may have a sum with no x and y. It comes out
  /// as a pair that is no point, and so does every further sum.
  [[nodiscard]] ExactPoint sum(const Curve& c, const ExactPoint& p,
                               const ExactPoint& q) const override {
    const FiniteField& f = *c.field;
    const Integer t = f.mul(f.mul(d(c), p.x * q.x), p.y * q.y);
    const Integer inverse = f.inv(1 - t * t);
    if (inverse == 0 || p.y < 0 || q.y < 0) return {1, -1};
    return {f.mul((p.x * q.y + p.y * q.x) * (1 - t), inverse),
            f.mul((p.y * q.y - a(c) * p.x * q.x) * (1 + t), inverse)};
  }

  [[nodiscard]] std::vector<Integer> ys_at(const Curve& c, const Integer& x) const override {
    if (x == 0) return {c.p - 1};
    const Integer inverse = c.field->inv(1 - d(c) * x * x);
    if (inverse == 0) return {};
    return modular_square_roots((1 - a(c) * x * x) * inverse, c.p);
  }

  /// That is so just when the law is complete.
  [[nodiscard]] bool has_every_point(const Curve& c) const override {
    return modular_square_root(a(c), c.p) && !modular_square_root(d(c), c.p);
  }

  [[nodiscard]] std::string even_order_flaw(const Curve& /*curve*/,
                                            const std::string& system) const override {
    return system == "inverted" ? "cannot hold a point whose x or y is 0" : "";
  }

  bool lift_x(Point& p, bool odd, const Curve& c, const FieldView& field) const override {
    const FieldValues f(field);
    const FieldInteger xx = f.sqr(f.from(p.x));
    const auto one_less = [&](const Integer& k) { return f.sub(f.small(1), f.mul(f.from(k), xx)); };
    const auto y = square_root(f, f.mul(one_less(a(c)), f.inv(one_less(d(c)))), odd, c.p);
    if (y) p.y = f.integer(*y);
    return y.has_value();
  }

  [[nodiscard]] std::unique_ptr<const Compression> compression(const Curve& c) const override {
    return rfc8032_compression(c);
  }

  [[nodiscard]] std::string fastest_system(const Curve& /*curve*/, Usage /*usage*/) const override {
    return "extended";
  }
  [[nodiscard]] PointCosts costs() const override {
    return {.doubling = 7, .mixed_add = 8, .add = 9, .bucket = 8, .shared = 0, .entry = 17};
  }
  /// A mixed addition saves only 1M.
  [[nodiscard]] bool affine_table_pays(const Curve& /*curve*/) const override { return false; }
};

}  // namespace
}  // namespace edwards

std::unique_ptr<const Form> edwards_form() { return std::make_unique<edwards::Edwards>(); }

}  // namespace ecbench
