#include "core/base/integer.hpp"

#include <algorithm>
#include <cmath>

#include "core/base/errors.hpp"
#include "core/base/expression.hpp"
#include "core/base/names.hpp"

namespace ecbench {

Integer parse_integer(std::string_view text) {
  const mpq_class value = evaluate(text, Algebra());
  if (value.get_den() == 1) return value.get_num();
  throw InputError(in_quotes(text) + " is not an integer: it has a fraction");
}

std::int64_t parse_integer_in(std::string_view text, std::int64_t least, std::int64_t most) {
  const Integer value = parse_integer(text);
  if (value >= least && value <= most) return value.get_si();
  throw InputError(in_quotes(text) + " is out of range: it must be from " + std::to_string(least) +
                   " to " + std::to_string(most));
}

int bit_length(const Integer& value) {
  return value == 0 ? 0 : static_cast<int>(mpz_sizeinbase(value.get_mpz_t(), 2));
}

bool is_prime(const Integer& value) {
  constexpr int rounds = 30;
  return value > 1 && mpz_probab_prime_p(value.get_mpz_t(), rounds) != 0;
}

Integer modulo(const Integer& value, const Integer& modulus) {
  Integer residue;
  mpz_mod(residue.get_mpz_t(), value.get_mpz_t(), modulus.get_mpz_t());
  return residue;
}

// Cipolla's method: with t^2 - value = w^2 no square, the root is (t + w)^((p + 1) / 2).
std::optional<Integer> modular_square_root(const Integer& value, const Integer& prime) {
  const auto symbol = [&](const Integer& a) {
    return mpz_jacobi(a.get_mpz_t(), prime.get_mpz_t());
  };
  if (symbol(value) != 1) return symbol(value) == 0 ? std::optional<Integer>(0) : std::nullopt;
  Integer t = 0;
  while (symbol(t * t - value) != -1) ++t;
  const Integer ww = modulo(t * t - value, prime), exponent = (prime + 1) / 2;
  Integer x = 1, y = 0;  // x + yw
  const auto multiply = [&](const Integer& u, const Integer& v) {
    const Integer next_x = (x * u + y * v % prime * ww) % prime;
    y = (x * v + y * u) % prime;
    x = next_x;
  };
  for (int i = bit_length(exponent) - 1; i >= 0; --i) {
    multiply(x, y);
    if (mpz_tstbit(exponent.get_mpz_t(), i) != 0) multiply(t, 1);
  }
  return 2 * x < prime ? x : prime - x;
}

std::vector<Integer> modular_square_roots(const Integer& value, const Integer& prime) {
  const std::optional<Integer> root = modular_square_root(value, prime);
  if (!root) return {};
  if (*root == 0) return {*root};
  return {*root, prime - *root};
}

std::string to_hex(const Integer& value) {
  return (value < 0 ? "-0x" : "0x") + Integer(abs(value)).get_str(16);
}

double nearest_double(const mpq_class& number) {
  const double inner = number.get_d();
  if (!std::isfinite(inner)) return inner;
  const double outer = std::nextafter(inner, number < 0 ? -HUGE_VAL : HUGE_VAL);
  return std::isfinite(outer) && abs(outer - number) < abs(inner - number) ? outer : inner;
}

Integer to_integer(std::span<const Limb> limbs) {
  Integer value;
  mpz_import(value.get_mpz_t(), limbs.size(), -1, sizeof(Limb), 0, 0, limbs.data());
  return value;
}

void to_limbs(std::span<Limb> limbs, const Integer& value) {
  const int bits = static_cast<int>(limbs.size()) * limb_bits;
  if (value < 0 || bit_length(value) > bits) {
    return to_limbs(limbs, modulo(value, Integer(1) << bits));
  }
  std::fill(limbs.begin(), limbs.end(), 0);
  mpz_export(limbs.data(), nullptr, -1, sizeof(Limb), 0, 0, value.get_mpz_t());
}

Scalar to_scalar(const Integer& value) {
  Scalar k;
  to_limbs(k.limbs, value);
  return k;
}

FieldInteger to_field_integer(const Integer& value) {
  FieldInteger limbs;
  to_limbs(limbs, value);
  return limbs;
}

}  // namespace ecbench
