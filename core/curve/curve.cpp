// From parameters to a Curve.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/base/errors.hpp"
#include "core/base/names.hpp"
#include "core/curve/census.hpp"
#include "core/curve/generator.hpp"
#include "core/curve/model.hpp"
#include "core/curve/reference.hpp"

namespace ecbench {
namespace {

void require_no(const std::string& flaw) {
  if (!flaw.empty()) throw InputError(flaw);
}

void check_equation(Curve& curve) {
  const FiniteField& field = *curve.field;
  if (field.bits > max_field_bits) {
    throw InputError(
        fmt::format("the field has {} bits, over the limit of {}", field.bits, max_field_bits));
  }
  require_no(field.flaw());
  for (Integer& coefficient : curve.coefficients) {
    if (field.holds(coefficient = field.element(coefficient))) continue;
    throw InputError(fmt::format("{} must be field elements of at most {} bits",
                                 fmt::join(curve.form->keys, " and "), field.bits));
  }
  require_no(curve.form->flaw(curve));
}

Curve with_form(CurveParameters parameters) {
  Curve curve{std::move(parameters)};
  curve.field = curve.make_field();
  curve.form = &find_form(curve.form_name, *curve.field);
  curve.form_name = curve.form->name;
  std::sort(curve.poly.begin(), curve.poly.end(), std::greater<>());
  curve.field_bits = curve.field->bits;
  curve.limbs = curve.field->degree * limbs_for(curve.field->ground().bits);
  return curve;
}

CurvePtr completed(Curve curve) {
  curve.order_bits = bit_length(curve.n);
  curve.holds_origin = curve.n % 2 == 0 && reference::on_curve(curve, 0, 0);
  curve.generator = plain(curve, {curve.gx, curve.gy});
  curve.order = to_scalar(curve.n);
  if (curve.n_is_odd_prime) {
    curve.has_prime_order = 2 * curve.n > hasse_interval(*curve.field).second;
    curve.form->find_maps(curve);
  } else {
    curve.glv_needs += ", and a G of odd prime order";
    curve.frobenius_needs += ", with a G of odd prime order";
  }
  return std::make_shared<Curve>(std::move(curve));
}

}  // namespace

CurvePtr make_curve(CurveParameters parameters) {
  Curve curve = with_form(std::move(parameters));
  try {
    check_equation(curve);
    settle_group(curve);
  } catch (const InputError& error) {
    throw InputError("curve " + in_quotes(curve.name) + ": " + error.what());
  }
  curve.n_is_odd_prime = curve.n > 2 && is_prime(curve.n);
  const CurvePtr written = completed(std::move(curve));
  if (!written->form->systems().empty()) return written;
  const CurveModel& model = models_of(written).at(1);
  const auto running = std::make_shared<Curve>(*model.curve);
  running->allows_every_point = written->allows_every_point;
  running->written = std::make_shared<CurveModel>(model);
  return running;
}

CurvePtr trusted_curve(CurveParameters parameters, bool n_is_odd_prime) {
  Curve curve = with_form(std::move(parameters));
  curve.n_is_odd_prime = n_is_odd_prime;
  return completed(std::move(curve));
}

}  // namespace ecbench
