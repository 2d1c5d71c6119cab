#include <algorithm>
#include <array>
#include <functional>

#include "core/curve/finite_field.hpp"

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

class BinaryField final : public FiniteField {
 public:
  explicit BinaryField(std::vector<int> exponents) : exponents_(std::move(exponents)) {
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

  [[nodiscard]] Modulus constants() const override {
    Integer square = size * size;
    Modulus found{.limbs = limbs_for(bits),
                  .degree = bits,
                  .tail_size = static_cast<int>(exponents_.size()) - 1,
                  .reciprocal = to_field_integer(reduce(square) ^ size)};
    std::copy(exponents_.begin() + 1, exponents_.end(), found.tail.begin());
    return found;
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
};

}  // namespace

FieldPtr binary_field(std::vector<int> exponents) {
  return std::make_shared<BinaryField>(std::move(exponents));
}

}  // namespace ecbench
