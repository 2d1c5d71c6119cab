// A quadratic extension of a prime or binary field.
#include <fmt/format.h>

#include <algorithm>

#include "core/base/errors.hpp"
#include "core/base/expression.hpp"
#include "core/base/names.hpp"
#include "core/base/notation.hpp"
#include "core/curve/curve.hpp"

namespace ecbench {
namespace {

/// Polynomials in `i`, whose coefficients stand side by side as the parts of an element do.
class PolynomialsInI : public Algebra {
 public:
  explicit PolynomialsInI(const FiniteField& ground) : ground_(ground) {}

  [[nodiscard]] Number word(std::string_view text) const override {
    if (text == "i") return ground_.joined(0, 1);
    if (text == "p") return ground_.element(ground_.read(text));
    return reduced(ground_.read(text), text);
  }
  [[nodiscard]] Number sum(const Number& a, const Number& b) const override {
    return by_coefficient([&](int k) { return ground_.add(at(a, k), at(b, k)); });
  }
  [[nodiscard]] Number negative(const Number& a) const override {
    return by_coefficient([&](int k) { return ground_.sub(0, at(a, k)); });
  }
  [[nodiscard]] Number product(const Number& a, const Number& b) const override {
    if (degree(a) + degree(b) > 2)
      throw InputError("it has a power of i above 2, and so is not quadratic");
    return by_coefficient([&](int k) {
      Integer total;
      for (int j = 0; j <= k; ++j) total = ground_.add(total, ground_.mul(at(a, j), at(b, k - j)));
      return total;
    });
  }
  [[nodiscard]] Number inverse(const Number& a) const override {
    if (degree(a) > 0) throw InputError("it divides by i, and so is no polynomial");
    return ground_.inv(a.get_num());
  }

  [[nodiscard]] Integer at(const Number& a, int power) const {
    return ground_.part(a.get_num(), power);
  }
  [[nodiscard]] int degree(const Number& a) const {
    return at(a, 2) != 0 ? 2 : at(a, 1) != 0 ? 1 : 0;
  }

  /// Textbooks write -1 for p - 1, but anything larger is a mistake.
  [[nodiscard]] Integer reduced(const Integer& value, std::string_view text) const {
    if (value >= ground_.size) throw InputError(in_quotes(text) + " is outside the base field");
    return ground_.element(value);
  }

 private:
  [[nodiscard]] Number by_coefficient(const auto& of_power) const {
    return ground_.joined(of_power(0), ground_.joined(of_power(1), of_power(2)));
  }

  const FiniteField& ground_;
};

class ExtensionAlgebra final : public PolynomialsInI {
 public:
  explicit ExtensionAlgebra(const FiniteField& field)
      : PolynomialsInI(field.ground()), field_(field) {}

  [[nodiscard]] Number product(const Number& a, const Number& b) const override {
    return field_.mul(a.get_num(), b.get_num());
  }
  [[nodiscard]] Number inverse(const Number& a) const override { return field_.inv(a.get_num()); }

 private:
  const FiniteField& field_;
};

/// With i^2 = s i + t.
class ExtensionField final : public FiniteField {
 public:
  ExtensionField(FieldPtr ground, Integer s, Integer t)
      : ground_(std::move(ground)), s_(std::move(s)), t_(std::move(t)) {
    kind = "extension";
    characteristic = ground_->characteristic;
    size = ground_->size * ground_->size;
    modulus = ground_->modulus;
    degree = 2;
    bits = 2 * ground_->bits;
  }

  /// The polynomial is irreducible just when raising to the size of the ground field swaps its
  /// roots.
  [[nodiscard]] std::string flaw() const override {
    const Integer i = joined(0, 1);
    if (conjugate(i) != i && power(i, ground_->size) == conjugate(i)) return {};
    return modulus_text() + " is reducible: it has a root in the base field";
  }

  [[nodiscard]] std::vector<DefiningKey> keys() const override {
    std::vector<DefiningKey> all = ground_->keys();
    all.push_back({"extension", modulus_text()});
    return all;
  }

  [[nodiscard]] std::string modulus_text() const override {
    return "i^2" + term(s_, "i") + term(t_, "");
  }

  /// Also a list of the parts: `[c0, c1]` or `(c0, c1)`.
  [[nodiscard]] Integer read(std::string_view text) const override {
    text = trimmed(text);
    const ExtensionAlgebra algebra(*this);
    if (!is_bracketed(text) || text.find(',') == std::string_view::npos) {
      return evaluate(ungrouped(text), algebra).get_num();
    }
    const auto parts = std::ranges::count(text, ',') + 1;
    if (text.back() != (text[0] == '(' ? ')' : ']')) {
      throw InputError(in_quotes(text) + " is not of the form [c0, c1] or c0 + c1*i");
    }
    if (parts != 2) {
      throw InputError(
          fmt::format("{} has {} parts, but an element of a quadratic extension has 2: [c0, c1]",
                      in_quotes(text), parts));
    }
    const auto one = [&](std::string_view part) {
      return algebra.reduced(ground_->read(part), trimmed(part));
    };
    const std::size_t comma = text.find(',');
    return joined(one(text.substr(1, comma - 1)),
                  one(text.substr(comma + 1, text.size() - comma - 2)));
  }

  [[nodiscard]] Integer element(const Integer& value) const override {
    return value < 0 ? ground_->element(value) : value;
  }
  [[nodiscard]] bool holds(const Integer& value) const override {
    const auto [c0, c1] = both(value);
    return ground_->holds(c0) && ground_->holds(c1) && joined(c0, c1) == value;
  }

  [[nodiscard]] Integer add(const Integer& a, const Integer& b) const override {
    return joined(ground_->add(part(a, 0), part(b, 0)), ground_->add(part(a, 1), part(b, 1)));
  }
  [[nodiscard]] Integer sub(const Integer& a, const Integer& b) const override {
    return joined(ground_->sub(part(a, 0), part(b, 0)), ground_->sub(part(a, 1), part(b, 1)));
  }
  [[nodiscard]] Integer mul(const Integer& a, const Integer& b) const override {
    const FiniteField& g = *ground_;
    const auto [a0, a1] = both(a);
    const auto [b0, b1] = both(b);
    const Integer top = g.mul(a1, b1);
    return joined(g.add(g.mul(a0, b0), g.mul(top, t_)),
                  g.add(g.add(g.mul(a0, b1), g.mul(a1, b0)), g.mul(top, s_)));
  }
  [[nodiscard]] Integer inv(const Integer& a) const override {
    const Integer other = conjugate(a);
    return mul(other, ground_->inv(mul(a, other)));
  }

  [[nodiscard]] std::vector<Integer> square_roots(const Integer& a) const override {
    if (a == 0 || characteristic == 2) return {power(a, size / 2)};
    const std::optional<Integer> root = odd_square_root(a);
    if (!root) return {};
    const Integer other = sub(0, *root);
    return {std::min(*root, other), std::max(*root, other)};
  }

  [[nodiscard]] const FiniteField& ground() const override { return *ground_; }
  [[nodiscard]] Integer conjugate(const Integer& a) const override {
    const auto [c0, c1] = both(a);
    return joined(ground_->add(c0, ground_->mul(c1, s_)), ground_->sub(0, c1));
  }

  [[nodiscard]] Modulus constants() const override {
    Modulus found = ground_->constants();
    found.limbs *= 2;
    found.binary.degree *= 2;
    return found;
  }

 private:
  [[nodiscard]] std::array<Integer, 2> both(const Integer& a) const {
    return {part(a, 0), part(a, 1)};
  }

  /// For a root n of the norm of a, (a + n)^2 is a times (the trace of a, plus 2n). That factor is
  /// a square other than 0 for one n, unless the root is a multiple of i less its conjugate.
  [[nodiscard]] std::optional<Integer> odd_square_root(const Integer& a) const {
    const Integer other = conjugate(a);
    for (const Integer& n : ground_->square_roots(mul(a, other))) {
      const std::vector<Integer> divisors = ground_->square_roots(add(add(a, other), add(n, n)));
      if (divisors.size() == 2) return divide(add(a, n), divisors[0]);
    }
    if (a != other) return {};
    const Integer gap = sub(joined(0, 1), conjugate(joined(0, 1)));
    return mul(gap, ground_->square_roots(divide(a, mul(gap, gap))).at(0));
  }

  /// The term of the polynomial that is `negated` on the other side of the equation.
  [[nodiscard]] std::string term(const Integer& negated, const std::string& power) const {
    if (negated == 0) return {};
    const Integer plus = ground_->sub(0, negated), magnitude = std::min(plus, negated);
    const std::string number =
        bit_length(magnitude) <= 32 ? magnitude.get_str() : to_hex(magnitude);
    const std::string sign = magnitude == plus ? " + " : " - ";
    if (power.empty()) return sign + number;
    return sign + (magnitude == 1 ? "" : number + "*") + power;
  }

  FieldPtr ground_;
  Integer s_, t_;
};

FieldPtr make_extension(const CurveParameters& curve) {
  if (curve.extension.empty()) return nullptr;
  const FieldPtr ground =
      CurveParameters{.p = curve.p, .poly = curve.poly, .variables = curve.variables}.make_field();
  if (2 * ground->bits > max_field_bits) {
    throw InputError(fmt::format("the field has {} bits, over the limit of {}", 2 * ground->bits,
                                 max_field_bits));
  }
  if (const std::string flaw = ground->flaw(); !flaw.empty()) throw InputError(flaw);
  try {
    const PolynomialsInI algebra(*ground);
    const mpq_class polynomial = evaluate(curve.extension, algebra);
    if (algebra.degree(polynomial) != 2) throw InputError("it has no i^2, and so is not quadratic");
    const auto moved = [&](int power) {
      return ground->sub(0,
                         ground->divide(algebra.at(polynomial, power), algebra.at(polynomial, 2)));
    };
    const auto field = std::make_shared<ExtensionField>(ground, moved(1), moved(0));
    if (const std::string flaw = field->flaw(); !flaw.empty()) throw InputError(flaw);
    return field;
  } catch (const InputError& error) {
    throw InputError(fmt::format(
        "the extension {} must be an irreducible quadratic in i, such as i^2 + 1, but {}",
        in_quotes(curve.extension), error.what()));
  }
}

}  // namespace

FieldKind extension_kind() { return {"extension", "extension", make_extension}; }

}  // namespace ecbench
