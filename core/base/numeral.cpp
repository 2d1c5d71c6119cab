#include "core/base/numeral.hpp"

#include <algorithm>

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

Integer parse_decimal(std::string_view number) {
  const std::size_t mark = number.find_first_of("eE");
  if (mark != std::string_view::npos && looks_like_hex(number)) {
    refuse(number, "looks like hex: write 0x before hex digits");
  }
  std::string digits(number.substr(0, mark));
  Integer exponent;
  if (mark != std::string_view::npos) {
    std::string_view power = number.substr(mark + 1);
    if (power.starts_with('+')) power.remove_prefix(1);
    exponent = parse_digits(power, 10, number);
  }
  if (const std::size_t point = digits.find('.'); point != std::string::npos) {
    // Programs write 4.0 for four, but without an exponent 1.000 could be one or a thousand.
    if (mark == std::string_view::npos && !digits.ends_with(".0")) {
      refuse(number, "is not an integer: it has a decimal point");
    }
    digits.erase(point, 1);
    exponent -= digits.size() - point;
  }
  const Integer value = parse_digits(digits, 10, number);
  if (abs(exponent) > max_integer_bits) refuse_size(number);
  Integer scale;
  mpz_ui_pow_ui(scale.get_mpz_t(), 10, exponent.get_ui());
  if (exponent >= 0) return value * scale;
  if (value % scale != 0) refuse(number, "is not an integer: it has a fraction");
  return value / scale;
}

}  // namespace

Integer parse_numeral(std::string_view text) {
  Integer value =
      has_hex_prefix(text) ? parse_digits(text.substr(2), 16, text) : parse_decimal(text);
  if (bit_length(value) > max_integer_bits) refuse_size(text);
  return value;
}

}  // namespace ecbench
