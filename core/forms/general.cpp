// y^2 + a1xy + a3y = x^3 + a2x^2 + a4x + a6, over either kind of field (Silverman, "The Arithmetic
// of Elliptic Curves", III.1 and appendix A). It has no coordinate systems: such a curve runs as
// its short form, and only its points are written in these coordinates.
#include <algorithm>
#include <stdexcept>

#include "core/forms/numbers.hpp"

namespace ecbench {

namespace general {
namespace {

struct Invariants {
  explicit Invariants(const Curve& c)
      : a1(*c.field, c.coefficients[0]),
        a2(*c.field, c.coefficients[1]),
        a3(*c.field, c.coefficients[2]),
        a4(*c.field, c.coefficients[3]),
        a6(*c.field, c.coefficients[4]) {}

  [[nodiscard]] FieldNumber b2() const { return a1 * a1 + 4 * a2; }
  [[nodiscard]] FieldNumber b4() const { return 2 * a4 + a1 * a3; }
  [[nodiscard]] FieldNumber b6() const { return a3 * a3 + 4 * a6; }
  [[nodiscard]] FieldNumber b8() const { return b2() * a6 - a1 * a3 * a4 + a2 * a3 * a3 - a4 * a4; }
  [[nodiscard]] FieldNumber discriminant() const {
    return 9 * b2() * b4() * b6() - b2() * b2() * b8() - 8 * b4() * b4() * b4() - 27 * b6() * b6();
  }

  FieldNumber a1, a2, a3, a4, a6;
};

/// The short form's X and Y have x = u^2 X + r and y = u^3 Y + u^2 s X + t.
Isomorphism substitution(const Curve& c, const NumberPair& coefficients, const FieldNumber& u,
                         const FieldNumber& r, const FieldNumber& s, const FieldNumber& t) {
  const FieldNumber uu = u * u, over_uu = 1 / uu, over_uuu = over_uu / u;
  const auto there = [=](const FieldNumber& x, const FieldNumber& y) {
    return ExactPoint{(x - r) * over_uu, (y - s * (x - r) - t) * over_uuu};
  };
  const auto back = [=](const FieldNumber& x, const FieldNumber& y) {
    return ExactPoint{uu * x + r, uu * (u * y + s * x) + t};
  };
  return {.coefficients = {coefficients[0], coefficients[1]},
          .there = point_map(c, there),
          .back = point_map(c, back)};
}

std::optional<Isomorphism> to_short_form(const Curve& c) {
  const Invariants e(c);
  const FieldNumber zero(*c.field, 0);
  if (c.field->characteristic == 2) {
    const FieldNumber cube = e.a1 * e.a1 * e.a1, sixth = cube * cube;
    return substitution(c, {(e.a1 * e.a2 + e.a3) / cube, e.discriminant() / (sixth * sixth)}, e.a1,
                        e.a3 / e.a1, zero, (e.a1 * e.a1 * e.a4 + e.a3 * e.a3) / cube);
  }
  const FieldNumber b2 = e.b2(), r = -b2 / 12;
  const FieldNumber c4 = b2 * b2 - 24 * e.b4(), c6 = (36 * e.b4() - b2 * b2) * b2 - 216 * e.b6();
  return substitution(c, {-c4 / 48, -c6 / 864}, zero + 1, r, -e.a1 / 2, -(e.a1 * r + e.a3) / 2);
}

class General final : public Form {
 public:
  explicit General(const std::string& kind) {
    name = "general-weierstrass";
    field_kind = kind;
    adjective = kind + " general Weierstrass";
    equation = "y^2 + a1xy + a3y = x^3 + a2x^2 + a4x + a6";
    keys = {"a1", "a2", "a3", "a4", "a6"};
    usual_system = general_system = "affine";
    neighbours = {{"weierstrass", to_short_form}};
  }

  [[nodiscard]] std::string flaw(const Curve& c) const override {
    const Invariants e(c);
    if (e.discriminant() == 0) return "the curve is singular: its discriminant is 0";
    if (c.field->characteristic != 2 || e.a1 != 0) return {};
    return "with a1 = 0 a binary curve is supersingular, and ecbench has no formulas for those";
  }

  [[nodiscard]] bool satisfies(const Curve& c, const ExactPoint& p) const override {
    const Invariants e(c);
    const auto [x, y] = coordinates_of(c, p);
    return (y + e.a1 * x + e.a3) * y == ((x + e.a2) * x + e.a4) * x + e.a6;
  }

  [[nodiscard]] ExactPoint negative(const Curve& c, const ExactPoint& p) const override {
    const Invariants e(c);
    const auto [x, y] = coordinates_of(c, p);
    return {x, -y - e.a1 * x - e.a3};
  }

  [[nodiscard]] std::optional<Chord> tangent(const Curve& c, const ExactPoint& p) const override {
    const Invariants e(c);
    const auto [x, y] = coordinates_of(c, p);
    return Chord{(3 * x + 2 * e.a2) * x + e.a4 - e.a1 * y, 2 * y + e.a1 * x + e.a3};
  }

  [[nodiscard]] ExactPoint sum(const Curve& c, const ExactPoint& p,
                               const ExactPoint& q) const override {
    const Invariants e(c);
    const auto [x1, y1] = coordinates_of(c, p);
    const FieldNumber slope = slope_through(c, p, q);
    const FieldNumber x = (slope + e.a1) * slope - e.a2 - x1 - coordinates_of(c, q)[0];
    return negative(c, {x, y1 + slope * (x - x1)});
  }

  [[nodiscard]] std::vector<Integer> ys_at(const Curve& c, const Integer& x) const override {
    const Isomorphism map = *to_short_form(c);
    Curve short_form = c;
    short_form.form = &find_form("weierstrass", *c.field);
    short_form.coefficients = map.coefficients;
    const Integer short_x = map.there({x, 0}).x;
    std::vector<Integer> ys = short_form.form->ys_at(short_form, short_x);
    for (Integer& y : ys) y = map.back({short_x, y}).y;
    std::ranges::sort(ys);
    return ys;
  }

  /// On a binary curve, the doubles are the points whose short X has the trace of the short a.
  [[nodiscard]] Integer least_x_of_non_doubles(const Curve& c) const override {
    if (c.field->characteristic != 2) return 0;
    const Isomorphism map = *to_short_form(c);
    const auto is_double = [&](const Integer& index) {
      return trace_of(*c.field, map.there({c.field->nth(index), 0}).x ^ map.coefficients[0]) == 0;
    };
    Integer index = 0;
    while (is_double(index)) index = index == 0 ? Integer(1) : Integer(2 * index);
    return index;
  }

  [[nodiscard]] std::vector<Described> systems() const override { return {}; }
  [[nodiscard]] GroupPtr group(const GroupRequest& /*request*/) const override { never_runs(); }
  [[nodiscard]] GroupSource group_source(const Curve& /*curve*/,
                                         const std::string& /*system*/) const override {
    never_runs();
  }
  [[nodiscard]] std::shared_ptr<const LaneGroup> lane_group(
      const GroupRequest& /*request*/) const override {
    never_runs();
  }
  [[nodiscard]] std::string default_system(const Curve& /*curve*/, Usage /*usage*/) const override {
    never_runs();
  }

 private:
  bool solve_for_y(Point& /*p*/, bool /*odd*/, const Curve& /*curve*/,
                   const FieldView& /*field*/) const override {
    never_runs();
  }

  [[noreturn]] static void never_runs() {
    throw std::logic_error("a curve in general form was run in place of its short form");
  }
};

}  // namespace
}  // namespace general

std::unique_ptr<const Form> general_prime_form() {
  return std::make_unique<general::General>("prime");
}
std::unique_ptr<const Form> general_binary_form() {
  return std::make_unique<general::General>("binary");
}

}  // namespace ecbench
