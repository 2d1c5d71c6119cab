// The endomorphisms of Edwards curves such as Bandersnatch (Masson, Sanso and Zhang, 2021) and
// FourQ (Costello and Longa, 2015).
//
// One of degree d whose square is a small integer has a root of that for its eigenvalue, and takes
// y to a fraction in y of degree d. So its formula is found by interpolation through the multiples
// of G. That formula takes more points onto the curve than any could that is no endomorphism.
#include <algorithm>

#include "core/curve/reference.hpp"
#include "core/forms/endomorphisms.hpp"
#include "core/forms/numbers.hpp"

namespace ecbench {
namespace {

using Numbers = std::vector<FieldNumber>;

/// Interpolation fails by chance where the field or the group is smaller.
constexpr int least_order_bits = 32;

/// Thiele's continued fraction, terms[0] + (u - at[0]) / (terms[1] + (u - at[1]) / ...), as a
/// numerator and a monic denominator.
RationalMap::Fraction expanded(const FiniteField& f, const Numbers& at, const Numbers& terms) {
  std::vector<Integer> above{terms.back()}, below{1};
  for (std::size_t k = terms.size() - 1; k-- > 0;) {
    std::vector<Integer> next(std::max(above.size(), below.size() + 1));
    for (std::size_t i = 0; i < above.size(); ++i) next[i] = f.mul(terms[k], above[i]);
    for (std::size_t i = 0; i < below.size(); ++i) {
      next[i] = f.sub(next[i], f.mul(at[k], below[i]));
      next[i + 1] = f.add(next[i + 1], below[i]);
    }
    while (next.size() > 1 && next.back() == 0) next.pop_back();
    below = std::exchange(above, std::move(next));
  }
  RationalMap::Fraction fraction{above, below};
  const Integer scale = f.inv(below.back());
  for (std::vector<Integer>& polynomial : fraction) {
    for (Integer& coefficient : polynomial) coefficient = f.mul(coefficient, scale);
  }
  return fraction;
}

/// The fraction of at most this degree that has all these values.
std::optional<RationalMap::Fraction> interpolate(const FiniteField& f, const Numbers& at,
                                                 Numbers values, std::size_t degree) {
  Numbers terms;
  for (std::size_t k = 0; k <= 2 * degree; ++k) {
    terms.push_back(values[k]);
    const auto rest = std::span(values).subspan(k + 1);
    const auto equal = static_cast<std::size_t>(std::ranges::count(rest, values[k]));
    if (equal == rest.size()) return expanded(f, at, terms);
    if (equal != 0) break;
    for (std::size_t j = k + 1; j < values.size(); ++j)
      values[j] = (at[j] - at[k]) / (values[j] - values[k]);
  }
  return {};
}

/// A point, and the curve that it is on.
struct Placed {
  const Curve& curve;
  ExactPoint point;
};

/// The map of this degree that takes each multiple of `from` to that of `to`.
std::optional<RationalMap> fit(const Placed& from, const Placed& to, std::size_t degree,
                               bool conjugates) {
  const FiniteField& f = *from.curve.field;
  Numbers at, ys, x_factors;
  ExactPoint p = from.point, q = to.point;
  for (std::size_t k = 0; k < 6 * degree + 3; ++k) {
    at.emplace_back(f, conjugates ? f.conjugate(p.y) : p.y);
    ys.emplace_back(f, q.y);
    x_factors.emplace_back(f, f.divide(q.x, conjugates ? f.conjugate(p.x) : p.x));
    p = reference::add(from.curve, p, from.point);
    q = reference::add(to.curve, q, to.point);
  }
  const auto y = interpolate(f, at, ys, degree);
  const auto x_factor = y ? interpolate(f, at, x_factors, 2 * degree) : std::nullopt;
  if (!x_factor) return {};
  return RationalMap{conjugates, *x_factor, *y};
}

/// An endomorphism whose square is `square` on the multiples of g.
std::optional<Endomorphism> with_square(const Placed& g, int square, bool conjugates) {
  const std::optional<Integer> root = modular_square_root(square, g.curve.n);
  if (!root) return {};
  const Placed image{g.curve, reference::multiply(g.curve, *root, g.point)};
  const std::optional<RationalMap> map = fit(g, image, std::abs(square), conjugates);
  if (!map) return {};
  return Endomorphism{.kind = Endomorphism::Kind::isogeny,
                      .trace = 0,
                      .norm = -square,
                      .eigenvalue = *root,
                      .steps = {*map}};
}

/// Up to two that come from isogenies of low degree to the conjugate curve.
std::vector<Endomorphism> through_conjugate(const Placed& g) {
  std::vector<Endomorphism> found;
  for (const int degree : {1, 2, 3, 5}) {
    std::optional<Endomorphism> map = with_square(g, -degree, true);
    if (!map && degree > 1) map = with_square(g, degree, true);
    if (map && found.size() < 2) found.push_back(*map);
  }
  return found;
}

/// The isogeny of degree 4 from the curve (a, d) to the curve (-a, d - a). There and back is a
/// multiplication by 4 (Hamburg, "Twisting Edwards curves with isogenies", 2014).
ExactPoint on_twin(const Placed& p) {
  const auto [x, y] = coordinates_of(p.curve, p.point);
  const FieldNumber axx = coefficients_of(p.curve)[0] * x * x, yy = y * y;
  return {2 * x * y / (yy - axx), (yy + axx) / (2 - yy - axx)};
}

/// FourQ's: those of its twin, between the ways there and back.
std::vector<Endomorphism> through_twin(const Placed& g) {
  const auto [a, d] = coefficients_of(g.curve);
  Curve twin = g.curve;
  twin.coefficients = {-a, d - a};
  const Placed moved{twin, on_twin(g)};
  std::vector<Endomorphism> found = through_conjugate(moved);
  if (found.empty()) return found;
  const auto there = fit(g, moved, 4, false);
  const auto back = fit(moved, {g.curve, reference::multiply(g.curve, 4, g.point)}, 4, false);
  if (!there || !back) return {};
  for (Endomorphism& map : found) {
    map.steps = {*there, map.steps[0], *back};
    map.eigenvalue = 4 * map.eigenvalue % g.curve.n;
    map.norm *= 16;
  }
  return found;
}

/// Whether its j-invariant is that of the curves with complex multiplication by the root of -2.
bool has_root_of_minus_two(const Curve& curve) {
  const auto [a, d] = coefficients_of(curve);
  const FieldNumber above = a * a + 14 * a * d + d * d, gap = (a - d) * (a - d);
  return 16 * above * above * above == 8000 * a * d * gap * gap;
}

}  // namespace

void add_isogenies(Curve& curve) {
  if (curve.order_bits < least_order_bits || !has_one_subgroup(curve)) return;
  const Placed g{curve, {curve.gx, curve.gy}};
  std::vector<Endomorphism> found;
  if (has_root_of_minus_two(curve)) {
    if (const auto map = with_square(g, -2, false)) found = {*map};
  } else if (curve.field->degree > 1) {
    found = through_conjugate(g);
    if (found.empty()) found = through_twin(g);
  }

  if (!found.empty()) found[0].symbol = "psi";
  curve.endomorphisms = std::move(found);
}

}  // namespace ecbench
