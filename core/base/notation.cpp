#include "core/base/notation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "core/base/errors.hpp"
#include "core/base/expression.hpp"
#include "core/base/names.hpp"

namespace ecbench {
namespace {

constexpr auto npos = std::string_view::npos;
constexpr std::string_view group_marks = " \t\n:";

/// A separator inside brackets parts nothing.
std::vector<std::string_view> outer_parts(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  std::size_t start = 0;
  int depth = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '(' || text[at] == '[') ++depth;
    if (text[at] == ')' || text[at] == ']') --depth;
    if (text[at] != separator || depth > 0) continue;
    parts.push_back(trimmed(text.substr(start, at - start)));
    start = at + 1;
  }
  parts.push_back(trimmed(text.substr(start)));
  return parts;
}

/// JSON and Python put long numbers in quotes, and JavaScript puts an `n` after them.
std::string without_number_marks(std::string_view text) {
  std::string plain;
  for (const char c : text) {
    const bool after_digit =
        !plain.empty() && std::isxdigit(static_cast<unsigned char>(plain.back())) != 0;
    if (c != '"' && c != '\'' && (c != 'n' || !after_digit)) plain += c;
  }
  return plain;
}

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
  const mpq_class found =
      evaluate(ungrouped(text), prime > 0 ? Algebra({{"p", prime}}) : Algebra());
  if (found.get_den() == 1) return found.get_num();
  if (prime <= 0) throw InputError(in_quotes(text) + " is not an integer: it has a fraction");
  Integer inverse;
  if (mpz_invert(inverse.get_mpz_t(), found.get_den_mpz_t(), prime.get_mpz_t()) == 0) {
    throw InputError(in_quotes(text) + " divides by a multiple of p");
  }
  return modulo(found.get_num() * inverse, prime);
}

std::vector<int> parse_polynomial(std::string_view text, int max_exponent) {
  std::vector<int> exponents;
  std::string plain = in_ascii(text);
  std::erase_if(plain, [](char c) { return c == ' ' || c == '{' || c == '}'; });
  for (const std::string_view term : outer_parts(plain, '+')) {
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

std::optional<std::pair<Integer, Integer>> parse_coordinates(std::string_view text,
                                                             const ElementReader& read) {
  const auto refuse = [&](const std::string& cause) {
    throw InputError("point " + in_quotes(text) + " " + cause);
  };
  const std::string shapes = "is not of the form (x, y) or (x : y : 1)";
  if (text.size() < 2 || text.back() != (text[0] == '(' ? ')' : ']')) refuse(shapes);
  if (text == "[0]") return {};
  const std::string inner = without_number_marks(text.substr(1, text.size() - 2));
  std::vector<std::string_view> parts = outer_parts(inner, ',');
  const bool by_commas = parts.size() > 1;
  if (!by_commas) parts = outer_parts(inner, ':');
  if (parts.size() != 3 && (parts.size() != 2 || !by_commas)) refuse(shapes);
  std::vector<Integer> values;
  for (const std::string_view part : parts) values.push_back(read(part));
  if (values.size() == 2 || values[2] == 1) return std::pair(values[0], values[1]);
  if (values[2] != 0 || values[0] != 0 || values[1] == 0) {
    refuse(
        "has a Z other than 1, and so means one point in projective coordinates and another in "
        "Jacobian ones; give its x and y");
  }
  return {};
}

}  // namespace ecbench
