#include "core/base/notation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "core/base/errors.hpp"
#include "core/base/names.hpp"

namespace ecbench {
namespace {

constexpr auto npos = std::string_view::npos;
constexpr std::string_view group_marks = " \t\n:";

bool has_hex_prefix(std::string_view text) {
  return text.starts_with("0x") || text.starts_with("0X");
}

std::vector<std::string_view> parts_of(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (std::size_t at = 0, end = 0; end != npos; at = end + 1) {
    end = text.find(separator, at);
    parts.push_back(trimmed(text.substr(at, end - at)));
  }
  return parts;
}

/// With the signs that typeset text has in place of ASCII's.
std::string in_ascii(std::string_view text) {
  std::string plain;
  const std::pair<std::string_view, char> signs[] = {
      {"−", '-'}, {"·", '*'}, {"×", '*'}, {"**", '^'}};
  while (!text.empty()) {
    const auto* const sign =
        std::ranges::find_if(signs, [&](const auto& one) { return text.starts_with(one.first); });
    plain += sign != std::end(signs) ? sign->second : text[0];
    text.remove_prefix(sign != std::end(signs) ? sign->first.size() : 1);
  }
  return plain;
}

class Expression {
 public:
  Expression(std::string_view text, const Integer& prime)
      : whole_(text), ascii_(in_ascii(text)), rest_(ascii_), prime_(prime) {}

  Integer value() {
    const mpq_class found = sum();
    if (!trimmed(rest_).empty()) refuse_rest();
    if (found.get_den() == 1) return found.get_num();
    if (prime_ <= 0) refuse("is not an integer: it has a fraction");
    Integer inverse;
    if (mpz_invert(inverse.get_mpz_t(), found.get_den_mpz_t(), prime_.get_mpz_t()) == 0) {
      refuse("divides by a multiple of p");
    }
    return modulo(found.get_num() * inverse, prime_);
  }

 private:
  /// It bounds both the depth of the recursion and the work.
  static constexpr int most_operators = 256;

  [[noreturn]] void refuse(const std::string& cause) const {
    throw InputError(in_quotes(whole_) + " " + cause);
  }
  [[noreturn]] void refuse_rest() const {
    const std::string_view rest = trimmed(rest_);
    refuse("is not an integer, nor an expression with + - * / ^ and brackets: it " +
           (rest.empty() ? "ends too early" : "goes wrong at " + in_quotes(rest)));
  }
  [[noreturn]] void refuse_size() const {
    refuse(fmt::format("is past the limit of {} bits on integers", max_integer_bits));
  }

  static int length_of(const mpq_class& number) {
    return std::max(bit_length(number.get_num()), bit_length(number.get_den()));
  }
  mpq_class bounded(mpq_class number) const {
    if (length_of(number) > max_integer_bits) refuse_size();
    return number;
  }
  mpq_class inverse_of(const mpq_class& number) const {
    if (number == 0) refuse("divides by zero");
    return 1 / number;
  }

  bool take(char sign) {
    rest_ = trimmed(rest_);
    if (!rest_.starts_with(sign)) return false;
    rest_.remove_prefix(1);
    if (++operators_ > most_operators) {
      refuse(fmt::format("is past the limit of {} operators and brackets", most_operators));
    }
    return true;
  }

  mpq_class sum() {
    for (mpq_class total = product();; total = bounded(total)) {
      if (take('+')) {
        total += product();
      } else if (take('-')) {
        total -= product();
      } else {
        return total;
      }
    }
  }

  mpq_class product() {
    for (mpq_class total = power();; total = bounded(total)) {
      if (take('*')) {
        total *= power();
      } else if (take('/')) {
        total *= inverse_of(power());
      } else {
        return total;
      }
    }
  }

  /// Powers group from the right, and bind more tightly than a sign.
  mpq_class power() {
    if (take('-')) return -power();
    if (take('+')) return power();
    mpq_class base = operand();
    if (!take('^')) return base;
    const mpq_class exponent = power();
    if (exponent.get_den() != 1) refuse("has an exponent that is not whole");
    if (exponent < 0) base = inverse_of(base);
    const Integer count = abs(exponent.get_num());
    if (count * std::max(length_of(base) - 1, 1) > max_integer_bits) refuse_size();
    for (mpz_ptr part : {base.get_num_mpz_t(), base.get_den_mpz_t()}) {
      mpz_pow_ui(part, part, count.get_ui());
    }
    return bounded(base);
  }

  mpq_class operand() {
    for (const std::string_view brackets : {"()", "{}"}) {
      if (!take(brackets[0])) continue;
      mpq_class inner = sum();
      if (!take(brackets[1])) refuse_rest();
      return inner;
    }
    const std::string_view word = rest_.substr(0, word_length());
    if (word.empty()) refuse_rest();
    rest_.remove_prefix(word.size());
    return word == "p" && prime_ > 0 ? prime_ : parse_integer(word);
  }

  /// The + of `1e+6` is a part of its word.
  [[nodiscard]] std::size_t word_length() const {
    std::size_t at = 0;
    for (char before = ' '; at < rest_.size(); before = rest_[at++]) {
      const auto c = static_cast<unsigned char>(rest_[at]);
      const bool exponent_sign = c == '+' && std::tolower(before) == 'e' && !has_hex_prefix(rest_);
      if (std::isalnum(c) == 0 && c != '_' && c != '.' && !exponent_sign) break;
    }
    return at;
  }

  std::string_view whole_;
  std::string ascii_;
  std::string_view rest_;
  const Integer& prime_;
  int operators_ = 0;
};

}  // namespace

std::string without_group_marks(std::string_view text) {
  std::string joined(text);
  std::erase_if(joined, [](char c) { return group_marks.find(c) != npos; });
  return joined;
}

bool is_grouped_hex(std::string_view text) {
  text = trimmed(text);
  if (has_hex_prefix(text)) text.remove_prefix(2);
  return text.find_first_of(group_marks) != npos && text.find_first_not_of(group_marks) != npos &&
         text.find_first_not_of("0123456789abcdefABCDEF \t\n:") == npos;
}

std::string ungrouped(std::string_view text) {
  text = trimmed(text);
  if (!is_grouped_hex(text)) return std::string(text);
  const std::string digits = without_group_marks(text.substr(has_hex_prefix(text) ? 2 : 0));
  const bool one_digit = digits.find_first_not_of('0') >= digits.size() - 1;
  if (text.find_first_not_of("0123456789 \t\n") == npos && !one_digit) {
    throw InputError(in_quotes(text) +
                     " could be decimal or hex: write 0x before hex, and decimal without spaces");
  }
  return "0x" + digits;
}

Integer parse_constant(std::string_view text, const Integer& prime) {
  return Expression(ungrouped(text), prime).value();
}

std::vector<int> parse_polynomial(std::string_view text, int max_exponent) {
  std::vector<int> exponents;
  std::string plain = in_ascii(text);
  std::erase_if(plain, [](char c) { return c == ' ' || c == '{' || c == '}'; });
  for (const std::string_view term : parts_of(plain, '+')) {
    const bool variable = !term.empty() && std::isalpha(static_cast<unsigned char>(term[0])) != 0;
    if (term == "1" || (variable && term.size() == 1)) {
      exponents.push_back(variable ? 1 : 0);
    } else if (variable && term[1] == '^') {
      exponents.push_back(static_cast<int>(parse_integer_in(term.substr(2), 0, max_exponent)));
    } else {
      throw InputError(in_quotes(text) +
                       " is no polynomial: write x^4 + x + 1, or its exponents as [4, 1, 0]");
    }
  }
  return exponents;
}

std::optional<std::pair<Integer, Integer>> parse_coordinates(std::string_view text) {
  const auto refuse = [&](const std::string& cause) {
    throw InputError("point " + in_quotes(text) + " " + cause);
  };
  const std::string shapes = "is not of the form (x, y) or (x : y : 1)";
  if (text.size() < 2 || text.back() != (text[0] == '(' ? ')' : ']')) refuse(shapes);
  if (text == "[0]") return {};
  const bool by_commas = text.find(',') != npos;
  const auto parts = parts_of(text.substr(1, text.size() - 2), by_commas ? ',' : ':');
  if (parts.size() != 3 && (parts.size() != 2 || !by_commas)) refuse(shapes);
  std::vector<Integer> values;
  for (const std::string_view part : parts) values.push_back(parse_constant(part));
  if (values.size() == 2 || values[2] == 1) return std::pair(values[0], values[1]);
  if (values[2] != 0 || values[0] != 0 || values[1] == 0) {
    refuse(
        "has a Z other than 1, and so means one point in projective coordinates and another in "
        "Jacobian ones; give its x and y");
  }
  return {};
}

}  // namespace ecbench
