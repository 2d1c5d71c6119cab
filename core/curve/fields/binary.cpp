#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <functional>

#include "core/base/errors.hpp"
#include "core/base/expression.hpp"
#include "core/base/names.hpp"
#include "core/base/notation.hpp"
#include "core/curve/curve.hpp"

namespace ecbench {
namespace {

/// Polynomials over GF(2), four bits of `b` a step.
Integer polynomial_product(const Integer& a, const Integer& b) {
  std::array<Integer, 16> multiples;
  for (std::size_t i = 1; i < multiples.size(); ++i) {
    multiples[i] = multiples[i / 2] << 1;
    if (i % 2 == 1) multiples[i] ^= a;
  }
  Integer product;
  for (int at = bit_length(b) / 4 * 4; at >= 0; at -= 4) {
    product <<= 4;
    product ^=
        multiples[mpz_getlimbn(b.get_mpz_t(), at / GMP_NUMB_BITS) >> at % GMP_NUMB_BITS & 15];
  }
  return product;
}

bool is_bits(std::string_view text) {
  return !text.empty() && text.find_first_not_of("01") == std::string_view::npos;
}

/// A word is an integer, bits after `0b`, or the variable of the polynomial.
class BinaryAlgebra final : public Algebra {
 public:
  BinaryAlgebra(const FiniteField& field, std::string_view variables)
      : field_(field), variables_(variables) {}

  [[nodiscard]] Number word(std::string_view text) const override {
    if (text.size() == 1 && variables_.find(text[0]) != std::string::npos) return 2;
    if (lower_case(text.substr(0, 2)) == "0b" && is_bits(text.substr(2))) {
      return Integer(std::string(text.substr(2)), 2);
    }
    const Integer value = parse_integer(text);
    if (is_bits(text) && value > 1 && (text[0] == '0' || !field_.holds(value))) {
      throw InputError(fmt::format(
          "{} looks like bits: write 0b before bits, 0x before hex, and no 0 before a decimal",
          in_quotes(text)));
    }
    return value;
  }
  [[nodiscard]] Number sum(const Number& a, const Number& b) const override {
    return field_.add(element(a), element(b));
  }
  [[nodiscard]] Number negative(const Number& a) const override { return a; }
  [[nodiscard]] Number product(const Number& a, const Number& b) const override {
    return field_.mul(element(a), element(b));
  }
  [[nodiscard]] Number inverse(const Number& a) const override { return field_.inv(element(a)); }

 private:
  [[nodiscard]] const Integer& element(const Number& a) const {
    if (field_.bits < 2 || field_.bits > max_field_bits) throw InputError(field_.flaw());
    if (field_.holds(a.get_num())) return a.get_num();
    throw InputError(fmt::format("{} is outside GF(2^{})", in_quotes(a.get_str()), field_.bits));
  }

  const FiniteField& field_;
  std::string_view variables_;
};

/// GF(2^m) in a polynomial basis.
class BinaryField final : public FiniteField {
 public:
  explicit BinaryField(const CurveParameters& curve)
      : exponents_(curve.poly), variables_(curve.variables) {
    std::sort(exponents_.begin(), exponents_.end(), std::greater<>());
    kind = "binary";
    characteristic = 2;
    bits = exponents_.front();
    size = Integer(1) << bits;
    for (const int exponent : exponents_) mpz_setbit(modulus.get_mpz_t(), exponent);
  }

  [[nodiscard]] std::string flaw() const override {
    const std::size_t terms = exponents_.size();
    if (terms == 2 && modulus == 3) return {};  // GF(2)
    if ((terms != 3 && terms != 5) || mpz_popcount(modulus.get_mpz_t()) != terms ||
        exponents_.back() != 0) {
      return "poly must list the exponents of a trinomial or pentanomial, 0 among them";
    }
    return is_irreducible() ? "" : "the field polynomial is not irreducible";
  }

  [[nodiscard]] std::vector<DefiningKey> keys() const override {
    return {{"m", bits}, {"poly", exponents_}};
  }

  [[nodiscard]] std::string modulus_text() const override {
    std::vector<std::string> terms;
    for (const int e : exponents_)
      terms.push_back(e > 1 ? fmt::format("x^{}", e) : e == 1 ? "x" : "1");
    return fmt::to_string(fmt::join(terms, " + "));
  }

  [[nodiscard]] Integer read(std::string_view text) const override {
    return evaluate(ungrouped(text), BinaryAlgebra(*this, variables_)).get_num();
  }
  [[nodiscard]] Integer element(const Integer& value) const override { return value; }
  [[nodiscard]] Integer add(const Integer& a, const Integer& b) const override { return a ^ b; }
  [[nodiscard]] Integer sub(const Integer& a, const Integer& b) const override { return a ^ b; }

  [[nodiscard]] Integer mul(const Integer& a, const Integer& b) const override {
    Integer product = polynomial_product(a, b);
    reduce(product);
    return product;
  }

  /// Euclid's algorithm, keeping u = s * a and v = t * a modulo the field polynomial.
  [[nodiscard]] Integer inv(const Integer& a) const override {
    Integer u = a, v = modulus, s = 1, t, shifted;
    while (u > 1) {
      if (bit_length(u) < bit_length(v)) {
        swap(u, v);
        swap(s, t);
      }
      const int shift = bit_length(u) - bit_length(v);
      u ^= shifted = v << shift;
      s ^= shifted = t << shift;
    }
    return u == 1 ? s : Integer(0);
  }

  [[nodiscard]] std::vector<Integer> square_roots(const Integer& a) const override {
    Integer root = a;
    for (int i = 1; i < bits; ++i) root = mul(root, root);
    return {root};
  }

  [[nodiscard]] Modulus constants() const override {
    Integer square = size * size;
    BinaryModulus found{.degree = bits,
                        .tail_size = static_cast<int>(exponents_.size()) - 1,
                        .reciprocal = to_field_integer(reduce(square) ^ size)};
    std::copy(exponents_.begin() + 1, exponents_.end(), found.tail.begin());
    return {.limbs = limbs_for(bits), .binary = found};
  }

 private:
  /// Leaves the remainder in `value`, and returns the quotient.
  Integer reduce(Integer& value) const {
    Integer quotient, part, shifted;
    while (bit_length(value) > bits) {
      quotient ^= part = value >> bits;
      for (const int exponent : exponents_) value ^= shifted = part << exponent;
    }
    return quotient;
  }

  /// Rabin's test: x^(2^m) = x, and x^(2^d) - x is a unit for every proper divisor d of m.
  [[nodiscard]] bool is_irreducible() const {
    const Integer x = 2;
    Integer power = x;
    for (int d = 1; d < bits; ++d) {
      power = mul(power, power);
      if (bits % d == 0 && inv(power ^ x) == 0) return false;
    }
    return mul(power, power) == x;
  }

  std::vector<int> exponents_;  ///< descending
  std::string variables_;
};

}  // namespace

FieldKind binary_kind() {
  return {"binary", "poly", [](const CurveParameters& curve) -> FieldPtr {
            return curve.poly.empty() ? nullptr : std::make_shared<BinaryField>(curve);
          }};
}

}  // namespace ecbench
