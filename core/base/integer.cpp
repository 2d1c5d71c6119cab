#include "core/base/integer.hpp"

#include <algorithm>
#include <cmath>

#include "core/base/errors.hpp"
#include "core/base/names.hpp"

namespace ecbench {
namespace {

[[noreturn]] void refuse(std::string_view text, const std::string& cause) {
  throw InputError(in_quotes(text) + " " + cause);
}

[[noreturn]] void refuse_size(std::string_view text) {
  refuse(text, "is longer than the limit of " + std::to_string(max_integer_bits) + " bits");
}

/// The value of a run of digits, which is `whole` or a part of it.
Integer parse_digits(std::string_view digits, int base, std::string_view whole) {
  std::string plain(digits);
  if (digits.find('_') != std::string_view::npos && digits.front() != '_' && digits.back() != '_') {
    std::erase(plain, '_');
  }
  // GMP would skip white space and take a second sign; both sort below '0'.
  const bool clean = std::none_of(plain.begin(), plain.end(), [](char c) { return c < '0'; });
  if (plain.size() > max_integer_bits) refuse_size(whole);
  Integer value;
  if (!clean || value.set_str(plain, base) != 0) {
    refuse(whole, "is not an integer: write decimal digits, or hex digits after 0x");
  }
  return value;
}

/// Whether a number with an `e` is spelled as hex is, and as no power of ten would be.
bool looks_like_hex(std::string_view number) {
  constexpr std::size_t digits_in_a_word = 16;
  return number.find_first_not_of("0123456789eE_") == std::string_view::npos &&
         (number.starts_with('0') || number.size() >= digits_in_a_word);
}

Integer parse_decimal(std::string_view number, std::string_view whole) {
  const std::size_t mark = number.find_first_of("eE");
  if (mark != std::string_view::npos && looks_like_hex(number)) {
    refuse(whole, "looks like hex: write 0x before hex digits");
  }
  std::string digits(number.substr(0, mark));
  Integer exponent;
  if (mark != std::string_view::npos) {
    std::string_view power = number.substr(mark + 1);
    if (power.starts_with('+')) power.remove_prefix(1);
    exponent = parse_digits(power, 10, whole);
  }
  if (const std::size_t point = digits.find('.'); point != std::string::npos) {
    // Programs write 4.0 for four, but without an exponent 1.000 could be one or a thousand.
    if (mark == std::string_view::npos && !digits.ends_with(".0")) {
      refuse(whole, "is not an integer: it has a decimal point");
    }
    digits.erase(point, 1);
    exponent -= digits.size() - point;
  }
  const Integer value = parse_digits(digits, 10, whole);
  if (abs(exponent) > max_integer_bits) refuse_size(whole);
  Integer scale;
  mpz_ui_pow_ui(scale.get_mpz_t(), 10, exponent.get_ui());
  if (exponent >= 0) return value * scale;
  if (value % scale != 0) refuse(whole, "is not an integer: it has a fraction");
  return value / scale;
}

}  // namespace

Integer parse_integer(std::string_view text) {
  std::string_view number = text;
  const bool negative = number.starts_with('-');
  if (negative || number.starts_with('+')) number.remove_prefix(1);
  const bool hex = number.starts_with("0x") || number.starts_with("0X");
  Integer value = hex ? parse_digits(number.substr(2), 16, text) : parse_decimal(number, text);
  if (bit_length(value) > max_integer_bits) refuse_size(text);
  if (negative) value = -value;
  return value;
}

std::int64_t parse_integer_in(std::string_view text, std::int64_t least, std::int64_t most) {
  const Integer value = parse_integer(text);
  if (value < least || value > most) {
    refuse(text, "is out of range: it must be from " + std::to_string(least) + " to " +
                     std::to_string(most));
  }
  return value.get_si();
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
