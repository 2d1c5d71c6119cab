// The group is a product of two cyclic ones. The orders of sampled points give the larger, whose
// order is the exponent, and mostly Hasse's interval then holds only one multiple of that.
// Otherwise their orders modulo a point of that order give the smaller.
#include "core/curve/census.hpp"

#include <numeric>

#include "core/curve/reference.hpp"
#include "core/kernel/base/random.hpp"

namespace ecbench {

std::pair<Integer, Integer> hasse_interval(const FiniteField& field) {
  const Integer reach = sqrt(4 * field.size);
  return {field.size + 1 - reach, field.size + 1 + reach};
}

std::optional<ExactPoint> first_point(const Curve& curve, const Integer& most_tries,
                                      const std::function<bool(const ExactPoint&)>& accept,
                                      const Integer& start) {
  const FiniteField& field = *curve.field;
  // A twist may have no point whose x is in the ground field, so those come last.
  const Integer first = start == 0 && field.degree > 1 ? field.ground().size : start;
  for (Integer i = 0; i < most_tries && i < field.size; ++i) {
    const Integer x = field.nth((first + i) % field.size);
    for (const Integer& y : curve.form->ys_at(curve, x)) {
      if (ExactPoint p{x, y}; accept(p)) return p;
    }
  }
  return {};
}

Census::Census(const Curve& curve) : given_(curve), counted_(curve) {
  if (!curve.form->has_every_point(curve)) {
    const Neighbour& neighbour = curve.form->neighbours.front();
    map_ = neighbour.find(curve);
    counted_.form = &find_form(neighbour.form_name, *curve.field);
    counted_.coefficients = map_->coefficients;
  }
  const std::vector<ExactPoint> sampled = sample();
  find_exponent(sampled);
  if (!is_settled()) find_index(sampled);
  if (is_settled()) points_ *= hasse_interval(*curve.field).second / points_;
}

/// The points at 128 seeded x, or at every x of a tiny field. That those all lie in a smaller
/// subgroup has a chance of about 2^-53.
std::vector<ExactPoint> Census::sample() const {
  constexpr std::uint64_t tries = 128;
  const std::uint64_t size = counted_.field->size.get_ui();
  const bool tiny = size <= 8 * tries;
  Random random(1);
  std::vector<ExactPoint> sampled;
  for (std::uint64_t i = 0; i < (tiny ? size : tries); ++i) {
    const Integer x =
        counted_.field->nth(static_cast<unsigned long>(tiny ? i : random.below(size)));
    for (const Integer& y : counted_.form->ys_at(counted_, x)) {
      ExactPoint p{x, y};
      if (sampled.empty() || sampled.back() != reference::negate(counted_, p)) {
        sampled.push_back(std::move(p));
      }
    }
  }
  return sampled;
}

/// Whether just one multiple of `points_`, which divides the true count, is in Hasse's interval.
bool Census::is_settled() const {
  const auto [least, most] = hasse_interval(*counted_.field);
  return (most / points_ - 1) * points_ < least;
}

void Census::find_exponent(const std::vector<ExactPoint>& sampled) {
  const auto [least, most] = hasse_interval(*counted_.field);
  for (const ExactPoint& p : sampled) {
    if (2 * exponent_ > most) break;
    if (reference::multiply(counted_, exponent_, p).neutral) continue;
    const Logarithms logarithms(counted_, p, most - least + 1);
    const Integer multiple =
        least + logarithms.of(reference::multiply(counted_, -least, p)).value();
    exponent_ = lcm(exponent_, ecbench::order_of(counted_, p, multiple));
  }
  points_ = exponent_;
}

void Census::find_index(const std::vector<ExactPoint>& sampled) {
  const auto largest = first_point(
      counted_, counted_.field->size,
      [&](const ExactPoint& p) { return ecbench::order_of(counted_, p, exponent_) == exponent_; },
      least_x_of_order(exponent_));
  const Logarithms cyclic(counted_, largest.value(), exponent_);
  // By the Weil pairing, the index divides the size of the field less one.
  const Integer bound = gcd(exponent_, counted_.field->size - 1);
  Integer index = 1;
  for (const ExactPoint& p : sampled) {
    if (index == bound || is_settled()) break;
    const Integer known = index;
    while (bound % index != 0 || !cyclic.of(reference::multiply(counted_, index, p))) {
      index += known;
    }
    points_ = exponent_ * index;
  }
}

Integer Census::least_x_of_order(const Integer& order) const {
  const bool no_double = order % 2 == 0 && exponent_ / order % 2 == 1;
  return no_double && !map_ ? counted_.form->least_x_of_non_doubles(counted_) : 0;
}

Integer Census::order_of(const ExactPoint& p) const {
  return ecbench::order_of(counted_, map_ ? map_->there(p) : p, exponent_);
}

std::vector<OrderedPoint> Census::every_point() const {
  // Solving for y at every x is slow, so each new point brings its cosets of those found before.
  const ExactPoint neutral{.neutral = true};
  std::map<PointKey, OrderedPoint> found{{key_of(neutral), {neutral, 1}}};
  first_point(counted_, counted_.field->size, [&](const ExactPoint& p) {
    const auto subgroup = found.contains(key_of(p)) ? decltype(found)() : found;
    for (ExactPoint step = p; !found.contains(key_of(step));
         step = reference::add(counted_, step, p)) {
      for (const auto& [key, member] : subgroup) {
        const ExactPoint sum = reference::add(counted_, member.point, step);
        found.emplace(key_of(sum), OrderedPoint{sum, 0});
      }
    }
    return points_ == found.size();
  });

  for (const auto& [key, start] : found) {
    if (start.order != 0) continue;
    std::vector<OrderedPoint*> cycle;
    for (ExactPoint p = start.point; !p.neutral; p = reference::add(counted_, p, start.point)) {
      cycle.push_back(&found.at(key_of(p)));
    }
    const std::uint64_t order = cycle.size() + 1;
    for (std::uint64_t k = 1; k < order; ++k) cycle[k - 1]->order = order / std::gcd(k, order);
  }

  std::vector<OrderedPoint> listed;
  for (const auto& [key, entry] : found) {
    const bool mapped = map_ && !entry.point.neutral;
    const ExactPoint p = mapped ? map_->back(entry.point) : entry.point;
    const bool has_coordinates =
        !mapped || (map_->there(p) == entry.point && reference::on_curve(given_, p.x, p.y));
    if (has_coordinates) listed.push_back({p, entry.order});
  }
  std::ranges::sort(listed, {}, [](const OrderedPoint& entry) { return key_of(entry.point); });
  return listed;
}

}  // namespace ecbench
