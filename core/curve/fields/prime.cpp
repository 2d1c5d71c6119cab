#include <fmt/format.h>

#include "core/base/notation.hpp"
#include "core/curve/curve.hpp"
#include "core/kernel/field/safegcd.hpp"

namespace ecbench {
namespace {

class PrimeField final : public FiniteField {
 public:
  explicit PrimeField(const Integer& p) {
    kind = "prime";
    characteristic = size = modulus = p;
    bits = bit_length(p);
  }

  [[nodiscard]] std::string flaw() const override {
    if (!is_prime(modulus)) return "p is not prime";
    return modulus > 3 ? "" : "p must be above 3";
  }

  [[nodiscard]] std::vector<DefiningKey> keys() const override { return {{"p", modulus}}; }

  [[nodiscard]] std::string modulus_text() const override {
    constexpr int bits_of_rest = 16;
    std::string text;
    for (Integer rest = modulus; rest != 0;) {
      if (!text.empty()) text += rest < 0 ? " - " : " + ";
      const int length = bit_length(rest);
      if (length <= bits_of_rest) return text + Integer(abs(rest)).get_str();
      const int exponent = (abs(rest) >> (length - 2)) == 3 ? length : length - 1;
      text += fmt::format("2^{}", exponent);
      rest -= sgn(rest) * (Integer(1) << exponent);
    }
    return text;
  }

  [[nodiscard]] Integer read(std::string_view text) const override {
    return parse_constant(text, modulus);
  }
  [[nodiscard]] Integer element(const Integer& value) const override { return reduced(value); }
  [[nodiscard]] Integer add(const Integer& a, const Integer& b) const override {
    return reduced(a + b);
  }
  [[nodiscard]] Integer sub(const Integer& a, const Integer& b) const override {
    return reduced(a - b);
  }
  [[nodiscard]] Integer mul(const Integer& a, const Integer& b) const override {
    return reduced(a * b);
  }
  [[nodiscard]] Integer inv(const Integer& a) const override {
    Integer inverse;
    return mpz_invert(inverse.get_mpz_t(), a.get_mpz_t(), modulus.get_mpz_t()) != 0 ? inverse : 0;
  }

  [[nodiscard]] std::vector<Integer> square_roots(const Integer& a) const override {
    return modular_square_roots(a, modulus);
  }

  [[nodiscard]] Modulus constants() const override {
    const FieldInteger p = to_field_integer(modulus);
    const int shift = std::max(bits - 8, 0);
    const Integer factor = (Integer(1) << (shift + 39)) / modulus;
    return {.prime = {p, 0 - word_inverse(p[0]), shift, factor.get_ui()}, .limbs = limbs_for(bits)};
  }

 private:
  [[nodiscard]] Integer reduced(Integer value) const {
    if (!holds(value)) mpz_mod(value.get_mpz_t(), value.get_mpz_t(), modulus.get_mpz_t());
    return value;
  }
};

}  // namespace

FieldPtr prime_field(const Integer& p) { return std::make_shared<PrimeField>(p); }

FieldKind prime_kind() {
  return {"prime", "p", [](const CurveParameters& curve) { return prime_field(curve.p); }};
}

}  // namespace ecbench
