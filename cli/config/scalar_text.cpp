#include "cli/config/scalar_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "cli/base/terminal.hpp"
#include "cli/base/text.hpp"
#include "core/base/errors.hpp"
#include "core/base/expression.hpp"
#include "core/base/names.hpp"
#include "core/base/notation.hpp"

namespace ecbench {
namespace {

bool is_digits(std::string_view text) {
  return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

class ScalarAlgebra final : public Algebra {
 public:
  explicit ScalarAlgebra(const Curve* curve) : curve_(curve) {}

  [[nodiscard]] Number word(std::string_view text) const override {
    if (text.size() > 1 && text.ends_with('n') && is_digits(text.substr(0, text.size() - 1))) {
      throw InputError(fmt::format("{0} could be JavaScript's {1} or {1}*n: write one of those",
                                   in_quotes(text), shorten(text.substr(0, text.size() - 1), 20)));
    }
    if (text == "r" || text == "q" || text == "N" || text == "L") {
      throw InputError(in_quotes(text) + " is not an integer: the order of G is called n");
    }
    if (text != "n" && text != "h") return Algebra::word(text);
    if (curve_ != nullptr) return text == "n" ? curve_->n : curve_->h;
    throw InputError(in_quotes(text) + " is a constant of a curve, so name one");
  }

 private:
  const Curve* curve_;
};

/// As 2024-01-02 or 1/2/24.
bool looks_like_date(std::string_view text) {
  constexpr std::size_t longest = 10;
  if (text.size() > longest) return false;
  return std::ranges::any_of(std::string_view("-/"), [&](char mark) {
    const std::vector<std::string> parts = split(text, mark);
    return parts.size() == 3 && std::ranges::all_of(parts, is_digits);
  });
}

/// As `5 -7`.
bool looks_like_two_values(std::string_view text) {
  for (std::size_t at = 1; at + 1 < text.size(); ++at) {
    const auto is_blank = [&](std::size_t i) { return text[i] == ' ' || text[i] == '\t'; };
    if ((text[at] != '-' && text[at] != '+') || !is_blank(at - 1) || is_blank(at + 1)) continue;
    if (std::isalnum(static_cast<unsigned char>(trimmed(text.substr(0, at)).back())) != 0)
      return true;
  }
  return false;
}

void refuse_likely_mistakes(std::string_view text) {
  const char* cause = nullptr;
  if (text.find('.') != std::string_view::npos) {
    cause = "looks rounded, as by a spreadsheet: write every digit";
  } else if (looks_like_two_values(text)) {
    cause =
        "looks like two values: in an expression, put a space on both sides of the sign or on "
        "neither";
  } else if (looks_like_date(text)) {
    cause = "looks like a date, as a spreadsheet makes of some numbers: write the integer";
  } else if (text.starts_with('(') && text.ends_with(')') &&
             is_digits(text.substr(1, text.size() - 2))) {
    cause = "may be a spreadsheet's negative number: write it with a minus, or without brackets";
  }
  if (cause != nullptr) throw InputError(in_quotes(text) + " " + cause);
}

Integer parse_little_endian(std::string_view text) {
  const std::string hex = without_group_marks(text.substr(has_hex_prefix(text) ? 2 : 0));
  if (hex.empty() || hex.size() % 2 == 1 ||
      hex.find_first_not_of("0123456789abcdefABCDEF") != std::string::npos) {
    throw InputError(in_quotes(text) +
                     " is no string of bytes: with --little-endian, write two hex digits for each");
  }
  std::string reversed = "0x";
  for (std::size_t end = hex.size(); end > 0; end -= 2) reversed.append(hex, end - 2, 2);
  return parse_numeral(reversed);
}

}  // namespace

mpq_class parse_scalar_value(std::string_view text, const Curve* curve, ScalarSpelling spelling) {
  text = trimmed(text);
  if (spelling.little_endian) return parse_little_endian(text);
  std::string plain;
  if (!spelling.hex) {
    warn_if_padded(text, curve);
    warn_if_padded(text, nullptr);
    plain = ungrouped(text);
  } else {
    plain = with_hex_prefixes(is_grouped_hex(text) ? without_group_marks(text) : text);
  }
  mpq_class value = evaluate(plain, ScalarAlgebra(curve));
  refuse_likely_mistakes(text);
  return value;
}

Integer parse_scalar(std::string_view text, const Curve* curve, ScalarSpelling spelling) {
  const mpq_class value = parse_scalar_value(text, curve, spelling);
  if (value.get_den() == 1) return value.get_num();
  if (curve == nullptr) {
    throw InputError(
        in_quotes(text) +
        " is not an integer: a fraction is taken modulo the n of a curve, so name one");
  }
  Integer inverse;
  if (mpz_invert(inverse.get_mpz_t(), value.get_den_mpz_t(), curve->n.get_mpz_t()) == 0) {
    throw InputError(fmt::format("{} divides by {}, which has no inverse modulo n", in_quotes(text),
                                 in_quotes(value.get_den().get_str())));
  }
  Integer k = modulo(value.get_num() * inverse, curve->n);
  if (static bool warned = false; k == 0 && !std::exchange(warned, true)) {
    warn("the scalar " + in_quotes(text) +
         " divides modulo n, and so is 0; for the integer below n/2, write (n-1)/2");
  }
  return k;
}

bool may_name_a_constant(std::string_view scalar) {
  return scalar.find('n') != std::string_view::npos || scalar.find('h') != std::string_view::npos;
}

void warn_if_padded(std::string_view scalar, const Curve* curve) {
  constexpr std::size_t digits_in_a_word = 16;
  static bool warned = false;
  const std::size_t length = scalar.size();
  if (warned || length < 2 || scalar[0] != '0') return;
  const auto spans = [&](std::size_t bits) {
    return length == (bits + 3) / 4 || length == (bits + 7) / 8 * 2;
  };
  const bool wide = curve != nullptr ? spans(curve->order_bits) || spans(curve->field_bits)
                                     : length >= digits_in_a_word;
  if (!wide || scalar.find_first_not_of("0123456789") != std::string_view::npos) return;
  warned = true;
  warn("the scalar " + in_quotes(scalar) +
       " is padded as hex is, but is read as decimal, as are any others; write 0x before hex");
}

void warn_if_too_long(std::string_view scalar, bool hex, const Curve& curve) {
  // On a textbook's curve, any ordinary number would be too long.
  const int most_bits = std::max(16 * ((curve.order_bits + 7) / 8), 64);
  static bool warned = false;
  if (warned || std::ssize(scalar) * 4 <= most_bits) return;
  if (scalar.find_first_of("+*/^") != std::string_view::npos ||
      scalar.find('-', 1) != std::string_view::npos)
    return;
  const bool marked = has_hex_prefix(scalar);
  const auto digits = std::ranges::count_if(scalar.substr(marked ? 2 : 0),
                                            [](unsigned char c) { return std::isxdigit(c) != 0; });
  const double bits_a_digit = hex || marked || is_grouped_hex(scalar) ? 4 : std::log2(10.0);
  if (static_cast<double>(digits - 1) * bits_a_digit < most_bits) return;
  warned = true;
  warn(
      fmt::format("the scalar {} is more than twice as long as n, and is reduced modulo n; if it "
                  "holds several values, put spaces between them",
                  in_quotes(scalar)));
}

}  // namespace ecbench
