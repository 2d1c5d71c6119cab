#include "core/curve/element_text.hpp"

#include <fmt/format.h>

#include "core/base/errors.hpp"
#include "core/base/expression.hpp"
#include "core/base/names.hpp"

namespace ecbench {
namespace {

bool is_bits(std::string_view text) {
  return !text.empty() && text.find_first_not_of("01") == std::string_view::npos;
}

class BinaryAlgebra final : public Algebra {
 public:
  explicit BinaryAlgebra(const CurveParameters& curve)
      : field_(curve.make_field()), variables_(curve.variables) {}

  [[nodiscard]] Number word(std::string_view text) const override {
    if (text.size() == 1 && variables_.find(text[0]) != std::string::npos) return 2;
    if (lower_case(text.substr(0, 2)) == "0b" && is_bits(text.substr(2))) {
      return Integer(std::string(text.substr(2)), 2);
    }
    const Integer value = parse_integer(text);
    if (is_bits(text) && value > 1 && (text[0] == '0' || !field_->holds(value))) {
      throw InputError(fmt::format(
          "{} looks like bits: write 0b before bits, 0x before hex, and no 0 before a decimal",
          in_quotes(text)));
    }
    return value;
  }
  [[nodiscard]] Number sum(const Number& a, const Number& b) const override {
    return field_->add(element(a), element(b));
  }
  [[nodiscard]] Number negative(const Number& a) const override { return a; }
  [[nodiscard]] Number product(const Number& a, const Number& b) const override {
    return field_->mul(element(a), element(b));
  }
  [[nodiscard]] Number inverse(const Number& a) const override { return field_->inv(element(a)); }

 private:
  [[nodiscard]] const Integer& element(const Number& a) const {
    if (field_->bits < 2 || field_->bits > max_field_bits) throw InputError(field_->flaw());
    if (field_->holds(a.get_num())) return a.get_num();
    throw InputError(fmt::format("{} is outside GF(2^{})", in_quotes(a.get_str()), field_->bits));
  }

  FieldPtr field_;
  std::string variables_;
};

}  // namespace

ElementReader element_reader(const CurveParameters& curve) {
  if (curve.poly.empty()) {
    return [p = curve.p](std::string_view text) { return parse_constant(text, p); };
  }
  return [algebra = BinaryAlgebra(curve)](std::string_view text) -> Integer {
    return evaluate(ungrouped(text), algebra).get_num();
  };
}

}  // namespace ecbench
