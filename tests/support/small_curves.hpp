// Random textbook curves, and their points by brute force.
#pragma once

#include "core/base/errors.hpp"
#include "core/curve/reference.hpp"
#include "core/kernel/base/random.hpp"

namespace ecbench::test {

/// Modulo a prime below 100, or over GF(2^m) for m up to 6, with no G. Many have a = 0, a = -3,
/// b = 0 or b = 1, which take other paths. Every tenth is an Edwards or a Montgomery curve.
inline CurvePtr random_small_curve(std::uint64_t seed) {
  const std::vector<std::vector<int>> polynomials = {
      {1, 0},    {2, 1, 0},       {3, 1, 0}, {3, 2, 0}, {4, 1, 0},      {4, 3, 2, 1, 0},
      {5, 2, 0}, {5, 4, 3, 2, 0}, {6, 1, 0}, {6, 3, 0}, {6, 5, 2, 1, 0}};
  for (Random random(seed);;) {
    CurveParameters curve{.name = "seed " + std::to_string(seed), .has_generator = false};
    const bool binary = seed % 10 < 3;
    if (binary) curve.poly = polynomials[random.below(polynomials.size())];
    if (!binary) curve.p = static_cast<long>(random.below(100));
    if (seed % 10 == 9) curve.form_name = seed % 20 == 9 ? "montgomery" : "twisted-edwards";
    for (int i = 0; i < 2; ++i) {
      const auto any = static_cast<long>(random.below(binary ? 1U << curve.poly[0] : 100));
      const long choices[] = {0, 1, i == 0 && !binary ? -3 : any, any, any, any, any};
      curve.coefficients.emplace_back(choices[random.below(std::size(choices))]);
    }
    try {
      return make_curve(curve);
    } catch (const InputError&) {  // p is not prime, or the curve is singular
    }
  }
}

/// Those with an x and a y, in their order, less the neutral element.
inline std::vector<ExactPoint> points_by_trial(const Curve& curve) {
  std::vector<ExactPoint> points;
  for (Integer x = 0; x < curve.field->size; ++x) {
    for (Integer y = 0; y < curve.field->size; ++y) {
      const ExactPoint p{x, y};
      if (reference::on_curve(curve, x, y) && p != curve.form->neutral) points.push_back(p);
    }
  }
  return points;
}

}  // namespace ecbench::test
