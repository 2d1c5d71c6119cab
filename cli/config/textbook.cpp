#include "cli/config/textbook.hpp"

#include <fmt/format.h>

#include "cli/base/text.hpp"
#include "cli/config/curve_file.hpp"
#include "core/base/names.hpp"
#include "core/curve/model.hpp"

namespace ecbench {
namespace {

/// One side of a form's equation, with the curve's numbers in place of the keys.
std::string side_with_numbers(std::string_view side, const Curve& curve) {
  std::vector<std::string> terms;
  for (const std::string& spaced : split(side, '+')) {
    std::string term(trimmed(spaced));
    for (std::size_t i = 0; i < curve.coefficients.size(); ++i) {
      const std::string& key = curve.form->keys[i];
      if (!term.starts_with(key)) continue;
      const Integer& value = curve.coefficients[i];
      std::string factor = element_text(curve, value);
      if (factor.find(' ') != std::string::npos) factor = '(' + factor + ')';
      term.replace(0, key.size(), value == 1 && term != key ? "" : factor);
      if (value == 0) term.clear();
      break;
    }
    if (!term.empty()) terms.push_back(term);
  }
  return join(terms, " + ");
}

}  // namespace

std::optional<std::string> full_equation(const Curve& curve) {
  if (curve.field_bits > max_counted_bits) return {};
  const std::vector<std::string> sides = split(curve.form->equation, '=');
  std::string text =
      side_with_numbers(sides[0], curve) + " = " + side_with_numbers(sides[1], curve);
  const FiniteField& ground = curve.field->ground();
  if (ground.characteristic != 2) {
    text += " mod " + ground.modulus.get_str();
  } else {
    text += fmt::format(" over GF(2^{}) with {} = 0", ground.bits,
                        replace_all(ground.modulus_text(), "x", "t"));
  }
  if (!curve.extension.empty()) text += fmt::format(", where {} = 0", curve.extension);
  return text;
}

PointFields::PointFields(const CurvePtr& curve, const Encoding* chosen)
    : curve_(curve),
      writer_(curve, chosen != nullptr ? *chosen : encodings().front()),
      equation_(full_equation(*as_written(curve))) {
  if (chosen == nullptr && equation_) pairs_.emplace(curve, find_encoding("decimal", *curve));
}

void PointFields::set(Row& row, const ExactPoint& p) const {
  row.set(field::point, writer_.text(p));
  if (pairs_) row.set(field::pair, pairs_->text(p));
  set_curve(row);
}

void PointFields::set(Row& row, const Point& p) const {
  if (writer_.can_write(p)) return set(row, as_written(*curve_, p));
  set_curve(row.set_null({field::point}));
}

void PointFields::set_curve(Row& row) const {
  row.set(field::curve, curve_->name);
  if (equation_) row.set(field::full_equation, *equation_);
}

}  // namespace ecbench
