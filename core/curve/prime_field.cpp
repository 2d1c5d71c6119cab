#include "core/curve/finite_field.hpp"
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

  [[nodiscard]] Integer element(const Integer& value) const override {
    return modulo(value, modulus);
  }
  [[nodiscard]] Integer add(const Integer& a, const Integer& b) const override {
    return element(a + b);
  }
  [[nodiscard]] Integer sub(const Integer& a, const Integer& b) const override {
    return element(a - b);
  }
  [[nodiscard]] Integer mul(const Integer& a, const Integer& b) const override {
    return element(a * b);
  }
  [[nodiscard]] Integer inv(const Integer& a) const override {
    Integer inverse;
    return mpz_invert(inverse.get_mpz_t(), a.get_mpz_t(), modulus.get_mpz_t()) != 0 ? inverse : 0;
  }

  [[nodiscard]] Modulus constants() const override {
    const FieldInteger p = to_field_integer(modulus);
    Modulus found{.p = p, .montgomery_factor = 0 - word_inverse(p[0]), .limbs = limbs_for(bits)};
    const int spare_bits = static_cast<int>(found.limbs) * limb_bits - bits;
    if (const Integer c = (Integer(1) << bits) - modulus; bit_length(c) + spare_bits < limb_bits) {
      found.c = c.get_ui();
      found.spare_bits = spare_bits;
      found.wrap = found.c << spare_bits;
    }
    found.estimate_shift = std::max(bits - 8, 0);
    found.estimate_factor = Integer((Integer(1) << (found.estimate_shift + 39)) / modulus).get_ui();
    return found;
  }
};

}  // namespace

FieldPtr prime_field(const Integer& p) { return std::make_shared<PrimeField>(p); }

}  // namespace ecbench
