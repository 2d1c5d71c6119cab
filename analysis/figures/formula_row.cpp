#include "analysis/figures/formula_row.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "core/base/errors.hpp"
#include "core/formulas/check.hpp"

namespace ecbench {
namespace {

using namespace formulas;

/// No named curve has both a = 1 and a square root of -1. This one has, with x multiplied by it.
CurvePtr untwisted_ed25519() {
  CurveParameters curve = *named_curve("Ed25519");
  curve.name = "Ed25519 with a = 1";
  curve.aliases.clear();
  curve.coefficients = {1, curve.p - curve.coefficients[1]};
  curve.gx = modulo(curve.gx * *modular_square_root(curve.p - 1, curve.p), curve.p);
  return trusted_curve(std::move(curve));
}

std::string cost_text(const Cost& cost) {
  std::vector<std::string> terms;
  for (const auto& [count, unit] :
       {std::pair(cost.inv, 'I'), std::pair(cost.mul, 'M'), std::pair(cost.sqr, 'S'),
        std::pair(cost.constant_mul, 'D'), std::pair(cost.add, 'A')}) {
    if (count != 0) terms.push_back(fmt::format("{}{}", count, unit));
  }
  return fmt::to_string(fmt::join(terms, " + "));
}

Row row_on(const std::shared_ptr<const Choice>& choice, const Formula& formula, Operation operation,
           const CurvePtr& curve) {
  std::vector<std::string> assumptions;
  for (const Statement& assumption : formula.file.assumptions)
    assumptions.push_back(assumption.text);
  Row row = blank_formula_row(formula.name, {});
  row.set(field::coordinates, choice->name)
      .set(field::operation, key_of(operation))
      .set(field::curve, curve->name)
      .set(field::assumptions, text_or_null(fmt::to_string(fmt::join(assumptions, "; "))))
      .set(field::source, text_or_null(formula.file.source));
  try {
    const CurvePtr model = model_for(curve, formula.name + " in " + choice->name, choice).curve;
    const Builder builder(
        model, *std::ranges::find(choice->systems, model->form, &SystemOfForm::form), choice->name);
    const Cost cost = cost_of(builder, formula, operation);
    row.set(field::form, model->form_name)
        .set(field::field, model->field->ground().kind)
        .set(field::description, cost_text(cost))
        .set(field::field_mul, cost.mul)
        .set(field::field_sqr, cost.sqr)
        .set(field::field_add, cost.add)
        .set(field::field_inv, cost.inv)
        .set(field::constant_mul, cost.constant_mul)
        .set(field::temporaries, cost.temporaries);
    const Behaviour behaviour = Checker(builder).check(formula, operation);
    if (behaviour.unified) row.set(field::unified, *behaviour.unified);
    row.set(field::status, Status::ok).set(field::restriction, text_or_null(behaviour.restriction));
  } catch (const Unsupported& error) {
    set_refusal(row, error);
  } catch (const CheckFailed& error) {
    row.set(field::reason, error.what());
  }
  return row;
}

}  // namespace

Row blank_formula_row(const std::string& name, const std::string& reason) {
  Row row;
  row.set(field::name, name)
      .set_null({field::coordinates, field::operation, field::curve, field::form, field::field})
      .set(field::status, Status::failed)
      .set(field::reason, text_or_null(reason))
      .set_null({field::cause, field::description, field::field_mul, field::field_sqr,
                 field::field_add, field::field_inv, field::constant_mul, field::temporaries,
                 field::unified, field::assumptions, field::restriction, field::source});
  return row;
}

Row formula_row(const std::shared_ptr<const Choice>& choice, const Formula& formula,
                Operation operation, const CurvePtr& curve) {
  if (curve) return row_on(choice, formula, operation, curve);
  std::vector<std::string> names = {"P-256", "secp256k1",  "Ed25519",
                                    "Ed448", "Curve25519", "B-163"};
  std::ranges::copy(curve_names(), std::back_inserter(names));
  std::optional<Row> found;
  std::set<const Form*> wrong_on;
  for (std::size_t i = 0; i <= names.size(); ++i) {
    const CurvePtr tried = i < names.size() ? named_curve(names[i]) : untwisted_ed25519();
    if (wrong_on.contains(tried->form) ||
        std::ranges::count(choice->systems, tried->form, &SystemOfForm::form) == 0) {
      continue;
    }
    Row row = row_on(choice, formula, operation, tried);
    if (row.get(field::status) == Status::ok) return row;
    const bool is_wrong = row.get(field::status) == Status::failed;
    if (!found || (is_wrong && wrong_on.empty())) found = std::move(row);
    if (is_wrong) wrong_on.insert(tried->form);
  }
  return *found;
}

}  // namespace ecbench
