#include "tests/support/curves.hpp"

#include "core/backends/backends.hpp"
#include "core/base/errors.hpp"
#include "core/curve/reference.hpp"

namespace ecbench::test {

const std::vector<CurvePtr>& tiny_curves() {
  static const std::vector<CurvePtr> curves = {
      make_curve({.name = "tiny-general",
                  .p = 257,
                  .a = 17,
                  .b = 34,
                  .gx = 1,
                  .gy = 56,
                  .n = 271,
                  .h = 1}),
      make_curve(
          {.name = "tiny-a-3", .p = 503, .a = 500, .b = 56, .gx = 1, .gy = 121, .n = 479, .h = 1}),
      make_curve(
          {.name = "tiny-a0", .p = 613, .a = 0, .b = 5, .gx = 7, .gy = 31, .n = 577, .h = 1}),
      make_curve(
          {.name = "tiny-h4", .p = 1013, .a = 11, .b = 10, .gx = 5, .gy = 253, .n = 241, .h = 4}),
      make_curve({.name = "tiny-koblitz",
                  .field = FieldKind::binary,
                  .poly = {11, 2, 0},
                  .a = 1,
                  .b = 1,
                  .gx = 9,
                  .gy = 1590,
                  .n = 991,
                  .h = 2}),
      make_curve({.name = "tiny-binary",
                  .field = FieldKind::binary,
                  .poly = {9, 4, 0},
                  .a = 1,
                  .b = 43,
                  .gx = 9,
                  .gy = 278,
                  .n = 241,
                  .h = 2}),
  };
  return curves;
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
