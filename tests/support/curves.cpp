#include "tests/support/curves.hpp"

#include "core/backends/backends.hpp"
#include "core/base/errors.hpp"
#include "core/curve/model.hpp"
#include "core/curve/reference.hpp"

namespace ecbench::test {

const std::vector<CurvePtr>& tiny_curves() {
  static const std::vector<CurvePtr> curves = {
      make_curve({.name = "tiny-general",
                  .p = 257,
                  .coefficients = {17, 34},
                  .gx = 1,
                  .gy = 56,
                  .n = 271,
                  .h = 1}),
      make_curve({.name = "tiny-a-3",
                  .p = 503,
                  .coefficients = {500, 56},
                  .gx = 1,
                  .gy = 121,
                  .n = 479,
                  .h = 1}),
      make_curve({.name = "tiny-a0",
                  .p = 613,
                  .coefficients = {0, 5},
                  .gx = 7,
                  .gy = 31,
                  .n = 577,
                  .h = 1}),
      make_curve({.name = "tiny-h4",
                  .p = 1013,
                  .coefficients = {11, 10},
                  .gx = 5,
                  .gy = 253,
                  .n = 241,
                  .h = 4}),
      make_curve({.name = "tiny-koblitz",
                  .poly = {11, 2, 0},
                  .coefficients = {1, 1},
                  .gx = 9,
                  .gy = 1590,
                  .n = 991,
                  .h = 2}),
      make_curve({.name = "tiny-binary",
                  .poly = {9, 4, 0},
                  .coefficients = {1, 43},
                  .gx = 9,
                  .gy = 278,
                  .n = 241,
                  .h = 2}),
      make_curve({.name = "tiny-ed-a-1",
                  .form_name = "twisted-edwards",
                  .p = 2029,
                  .coefficients = {-1, 194},
                  .gx = 28,
                  .gy = 211,
                  .n = 251,
                  .h = 8}),
      make_curve({.name = "tiny-ed-a1",
                  .form_name = "twisted-edwards",
                  .p = 1319,
                  .coefficients = {1, 130},
                  .gx = 24,
                  .gy = 97,
                  .n = 331,
                  .h = 4}),
      make_curve({.name = "tiny-ed-square-d",
                  .form_name = "twisted-edwards",
                  .p = 1621,
                  .coefficients = {930, 742},
                  .gx = 1,
                  .gy = 197,
                  .n = 397,
                  .h = 4}),
      make_curve({.name = "tiny-mont",
                  .form_name = "montgomery",
                  .p = 2309,
                  .coefficients = {256, 1},
                  .gx = 5,
                  .gy = 258,
                  .n = 293,
                  .h = 8}),
      make_curve({.name = "tiny-mont-B",
                  .form_name = "montgomery",
                  .p = 1997,
                  .coefficients = {1092, 1111},
                  .gx = 11,
                  .gy = 608,
                  .n = 499,
                  .h = 4}),
  };
  return curves;
}

CurvePtr curve_from_text(CurveParameters curve, const std::vector<std::string>& coefficients,
                         const std::vector<std::string>& generator) {
  const FieldPtr field = curve.make_field();
  for (const std::string& text : coefficients) curve.coefficients.push_back(field->read(text));
  curve.has_generator = !generator.empty();
  if (curve.has_generator) {
    curve.gx = field->read(generator[0]);
    curve.gy = field->read(generator[1]);
  }
  return make_curve(curve);
}

const std::vector<CurvePtr>& tiny_extension_curves() {
  static const CurvePtr montgomery = curve_from_text({.name = "tiny-37-squared",
                                                      .form_name = "montgomery",
                                                      .p = 37,
                                                      .extension = "i^2 + i + 20",
                                                      .n = 337},
                                                     {"2 + i", "1"});
  static const std::vector<CurvePtr> curves = {
      curve_from_text({.name = "tiny-19-squared", .p = 19, .extension = "i^2 + 1", .n = 389},
                      {"[5, 2]", "[2, 18]"}, {"[12, 1]", "[3, 10]"}),
      curve_from_text({.name = "tiny-17-squared", .p = 17, .extension = "i^2 + 3", .n = 277},
                      {"[11, 9]", "[11, 14]"}, {"[10, 16]", "2"}),
      curve_from_text({.name = "tiny-g2", .p = 103, .extension = "i^2 + 1", .n = 97},
                      {"0", "2 + i"}),
      montgomery,
      model_for(montgomery, "extended").curve,
      curve_from_text({.name = "tiny-gls", .poly = {5, 2, 0}, .extension = "i^2 + i + 1", .n = 541},
                      {"i", "1"})};
  return curves;
}

// For p = 3 mod 4 the curve has p + 1 points.
CurvePtr large_curve() {
  CurveParameters curve{.name = "large", .coefficients = {1, 0}, .n = (Integer(1) << 127) - 1};
  curve.h = (Integer(1) << 1024) / curve.n / 4 * 4 - 2880;
  curve.p = curve.h * curve.n - 1;
  const Integer exponent = (curve.p + 1) / 4;
  const CurvePtr bare = trusted_curve(curve);
  Integer x = 1, y;
  do {
    ++x;
    const Integer square = x * x * x + x;
    mpz_powm(y.get_mpz_t(), square.get_mpz_t(), exponent.get_mpz_t(), curve.p.get_mpz_t());
  } while (!reference::on_curve(*bare, x, y));
  const Point g =
      reference::multiply(*bare, curve.h, Point{to_field_integer(x), to_field_integer(y)});
  curve.gx = to_integer(g.x);
  curve.gy = to_integer(g.y);
  return make_curve(curve);
}

std::vector<Point> all_multiples(const Curve& curve) {
  std::vector<Point> points(curve.n.get_ui());
  for (std::size_t i = 1; i < points.size(); ++i)
    points[i] = reference::add(curve, points[i - 1], curve.generator);
  return points;
}

std::vector<std::string> backends_of(const Curve& curve) {
  std::vector<std::string> names;
  for (const Described& backend : backends()) {
    try {
      names.push_back(resolve_backend(curve, backend.name));
    } catch (const Unsupported&) {
      continue;
    }
  }
  return names;
}

std::vector<std::string> coordinates_of(const Curve& curve) {
  std::vector<std::string> names;
  for (const Described& system : coordinate_systems()) {
    try {
      make_group(curve, system.name, "portable");
      names.push_back(system.name);
    } catch (const Unsupported&) {
      continue;
    }
  }
  return names;
}

}  // namespace ecbench::test
