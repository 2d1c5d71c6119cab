// From parameters to a Curve.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/base/errors.hpp"
#include "core/base/names.hpp"
#include "core/curve/form.hpp"
#include "core/curve/reference.hpp"

namespace ecbench {
namespace {

void require(bool holds, const Curve& curve, const std::string& failure) {
  if (!holds) throw InputError("curve " + in_quotes(curve.name) + ": " + failure);
}

void require_no(const std::string& flaw, const Curve& curve) { require(flaw.empty(), curve, flaw); }

/// The cofactors that Hasse's bound allows.
std::pair<Integer, Integer> cofactor_range(const Curve& curve) {
  const Integer& size = curve.field->size;
  const Integer reach = sqrt(4 * size);
  return {(size + 1 - reach + curve.n - 1) / curve.n, (size + 1 + reach) / curve.n};
}

void check_equation(Curve& curve) {
  const FiniteField& field = *curve.field;
  require(field.bits <= max_field_bits, curve,
          fmt::format("the field has {} bits, over the limit of {}", field.bits, max_field_bits));
  require_no(field.flaw(), curve);
  for (Integer& coefficient : curve.coefficients) {
    require(field.holds(coefficient = field.element(coefficient)), curve,
            fmt::format("{} must be field elements of at most {} bits",
                        fmt::join(curve.form->keys, " and "), field.bits));
  }
  require_no(curve.form->flaw(curve), curve);
}

void check_group(Curve& curve) {
  curve.gx = curve.field->element(curve.gx);
  curve.gy = curve.field->element(curve.gy);
  require(reference::on_curve(curve, curve.gx, curve.gy), curve,
          "the generator G is not on the curve");
  require(curve.n < 2 * curve.field->size, curve,
          "the order n is wrong: no curve has so many points");
  require(curve.n > 2 && is_prime(curve.n), curve, "the order n is wrong: it is not an odd prime");
  require(reference::multiply(curve, curve.n, ExactPoint{curve.gx, curve.gy}).neutral, curve,
          "the order n is wrong: n * G is not the point at infinity");
  const auto [least, most] = cofactor_range(curve);
  if (curve.h == 0) {
    require(least == most, curve, "h is missing, and n is too small to derive it");
    curve.h = least;
  }
  require(least <= curve.h && curve.h <= most, curve,
          "the cofactor h is wrong: h * n is outside Hasse's bound");
}

Curve with_form(CurveParameters parameters) {
  Curve curve{std::move(parameters)};
  curve.field = curve.make_field();
  curve.form = &find_form(curve.form_name, *curve.field);
  curve.form_name = curve.form->name;
  std::sort(curve.poly.begin(), curve.poly.end(), std::greater<>());
  curve.field_bits = curve.field->bits;
  curve.limbs = limbs_for(curve.field_bits);
  return curve;
}

CurvePtr completed(Curve curve) {
  curve.order_bits = bit_length(curve.n);
  curve.generator = {to_field_integer(curve.gx), to_field_integer(curve.gy)};
  curve.order = to_scalar(curve.n);
  curve.has_prime_order = cofactor_range(curve).second == 1;
  curve.form->find_maps(curve);
  return std::make_shared<Curve>(std::move(curve));
}

}  // namespace

CurvePtr make_curve(CurveParameters parameters) {
  Curve curve = with_form(std::move(parameters));
  check_equation(curve);
  check_group(curve);
  return completed(std::move(curve));
}

CurvePtr trusted_curve(CurveParameters parameters) {
  return completed(with_form(std::move(parameters)));
}

}  // namespace ecbench
