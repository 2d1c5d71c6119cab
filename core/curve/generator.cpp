#include "core/curve/generator.hpp"

#include <fmt/format.h>
#include <algorithm>

#include "core/base/errors.hpp"
#include "core/base/names.hpp"
#include "core/curve/census.hpp"
#include "core/curve/reference.hpp"

namespace ecbench {
namespace {

const std::string wrong_n = "the order n is wrong: ";
const std::string not_infinity = "n * G is not the point at infinity";

void require(bool holds, const std::string& failure) {
  if (!holds) throw InputError(failure);
}

ExactPoint generator_of(const Curve& curve) { return {curve.gx, curve.gy}; }

void set_generator(Curve& curve, const ExactPoint& g) {
  curve.gx = g.x;
  curve.gy = g.y;
}

void read_generator(Curve& curve) {
  curve.gx = curve.field->element(curve.gx);
  if (curve.gy_is_odd) {
    const auto y = reference::y_at(curve, curve.gx, *curve.gy_is_odd);
    require(y.has_value(), "the generator G is not on the curve: no point has this x");
    curve.gy = *y;
  }
  curve.gy = curve.field->element(curve.gy);
  require(reference::on_curve(curve, curve.gx, curve.gy),
          "the generator G is not on the curve" + advice_on_form(curve, generator_of(curve)));
  require(generator_of(curve) != curve.form->neutral, "the generator G is the neutral element");
}

void require_coordinates(const Curve& curve) {
  require(curve.n % 2 == 1 || curve.form->has_every_point(curve),
          "n is even, and this curve has points of even order with no x and y; take a G of odd "
          "order, or the curve's Montgomery form");
}

void check_cofactor(const Curve& curve) {
  const auto [least, most] = hasse_interval(*curve.field);
  require(least <= curve.h * curve.n && curve.h * curve.n <= most,
          "the cofactor h is wrong: h * n is outside Hasse's bound");
}

void settle_cofactor(Curve& curve) {
  if (curve.h == 0) {
    const auto [least, most] = hasse_interval(*curve.field);
    curve.h = most / curve.n;
    require((curve.h - 1) * curve.n < least, "h is missing, and n is too small to derive it");
  }
  check_cofactor(curve);
}

/// G is h times the first point for which that has the order n.
void choose_from_cofactor(Curve& curve) {
  constexpr int most_tries = 512;
  const auto found = first_point(curve, most_tries, [&](const ExactPoint& p) {
    const ExactPoint g = reference::multiply(curve, curve.h, p);
    if (g.neutral || !reference::on_curve(curve, g.x, g.y)) return false;
    require(reference::multiply(curve, curve.n, g).neutral,
            "the order n or the cofactor h is wrong: the curve does not have h * n points");
    set_generator(curve, g);
    return is_prime(curve.n) || order_of(curve, g, curve.n) == curve.n;
  });
  require(found.has_value(), "there is no generator, and no point of order n was found; give G");
}

void settle_stated(Curve& curve) {
  require(curve.n != 0, fmt::format("the order n is missing, and ecbench counts points only over a "
                                    "field of up to {} bits",
                                    max_counted_bits));
  require(curve.n > 1, wrong_n + "it must be above 1");
  require(curve.n < 2 * curve.field->size, wrong_n + "no curve has so many points");
  if (!curve.has_generator) {
    require_coordinates(curve);
    settle_cofactor(curve);
    return choose_from_cofactor(curve);
  }
  const bool prime = is_prime(curve.n);
  require(reference::multiply(curve, curve.n, generator_of(curve)).neutral,
          wrong_n + (prime ? "" : "it is not an odd prime, and ") + not_infinity);
  require_coordinates(curve);
  if (!prime) {
    const Integer order = order_of(curve, generator_of(curve), curve.n);
    require(order == curve.n, wrong_n + "G has order " + to_hex(order) + ", which divides it");
  }
  settle_cofactor(curve);
}

/// Without an n, or with that of the whole curve, G is the first point of the greatest order. With
/// another, it is a multiple of the first point whose order n divides.
void choose_by_count(Curve& curve, const Census& census) {
  const bool whole = curve.n == 0 || curve.n == census.points();
  if (whole) curve.n = census.exponent();
  while (whole && curve.n % 2 == 0 && !curve.form->has_every_point(curve)) curve.n /= 2;
  require(!whole || curve.n > 1,
          "every point of this curve has even order, and some have no x and y; take its "
          "Montgomery form");
  require(curve.n > 1 && census.exponent() % curve.n == 0,
          fmt::format("{}no point has that order; the curve has {} points, of orders up to {}",
                      wrong_n, census.points().get_str(), census.exponent().get_str()));
  require_coordinates(curve);
  curve.allows_every_point = curve.n == census.exponent();
  first_point(
      curve, curve.field->size,
      [&](const ExactPoint& p) {
        const Integer order = census.order_of(p);
        if (order % curve.n != 0) return false;
        const ExactPoint g = reference::multiply(curve, order / curve.n, p);
        set_generator(curve, g);
        return !g.neutral && reference::on_curve(curve, g.x, g.y);
      },
      census.least_x_of_order(curve.n));
}

void settle_counted(Curve& curve) {
  const Census census(curve);
  const Integer stated = curve.n;
  if (curve.has_generator) {
    curve.n = census.order_of(generator_of(curve));
    require(stated == 0 || stated == curve.n,
            fmt::format("{}{}G has order {}, and the curve has {} points", wrong_n,
                        stated % curve.n == 0 ? "" : not_infinity + "; ", curve.n.get_str(),
                        census.points().get_str()));
    require_coordinates(curve);
  } else {
    choose_by_count(curve, census);
  }
  // Files of the first release may state any cofactor that Hasse's bound allows.
  if (curve.h != 0 && curve.h * stated != census.points()) check_cofactor(curve);
  curve.h = census.points() / curve.n;
  if (curve.h == 1) curve.allows_every_point = true;
}

}  // namespace

std::string advice_on_form(const Curve& curve, const ExactPoint& p) {
  const auto is_same_key = [](const std::string& a, const std::string& b) {
    return lower_case(a) == lower_case(b);
  };
  if (!curve.field->holds(p.x) || !curve.field->holds(p.y)) return {};
  for (const auto& form : forms()) {
    if (form.get() == curve.form || form->field_kind != curve.form->field_kind ||
        !std::ranges::equal(form->keys, curve.form->keys, is_same_key))
      continue;
    if (!form->flaw(curve).empty() || !form->satisfies(curve, p)) continue;
    return fmt::format(", which is {}; it is on {}, so if you mean that, give the key 'form: {}'",
                       curve.form->equation, form->equation, form->name);
  }
  return {};
}

void settle_group(Curve& curve) {
  if (curve.has_generator) read_generator(curve);
  curve.field_bits <= max_counted_bits ? settle_counted(curve) : settle_stated(curve);
}

}  // namespace ecbench
