#include "core/base/expression.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/base/errors.hpp"
#include "core/base/names.hpp"

namespace ecbench {
namespace {

class Expression {
 public:
  Expression(std::string_view text, const Algebra& algebra)
      : whole_(text),
        ascii_(in_ascii(text)),
        rest_(ascii_),
        algebra_(&algebra),
        exponents_(algebra) {}

  mpq_class value() {
    mpq_class found = sum();
    if (!trimmed(rest_).empty()) refuse_rest();
    return found;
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

  [[nodiscard]] mpq_class bounded(mpq_class number) const {
    const int length = std::max(bit_length(number.get_num()), bit_length(number.get_den()));
    if (length > max_integer_bits) refuse_size();
    return number;
  }

  [[nodiscard]] mpq_class inverse_of(const mpq_class& number) const {
    if (number == 0) refuse("divides by zero");
    return algebra_->inverse(number);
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
        total = algebra_->sum(total, product());
      } else if (take('-')) {
        total = algebra_->sum(total, algebra_->negative(product()));
      } else {
        return total;
      }
    }
  }

  mpq_class product() {
    for (mpq_class total = power();; total = bounded(total)) {
      if (take('*')) {
        total = algebra_->product(total, power());
      } else if (take('/')) {
        total = algebra_->product(total, inverse_of(power()));
      } else {
        return total;
      }
    }
  }

  /// Powers group from the right, and bind more tightly than a sign.
  mpq_class power() {
    if (take('-')) return algebra_->negative(power());
    if (take('+')) return power();
    mpq_class base = operand();
    if (!take('^')) return base;
    const Algebra* const of_base = std::exchange(algebra_, &exponents_);
    const mpq_class exponent = power();
    algebra_ = of_base;
    if (exponent.get_den() != 1) refuse("has an exponent that is not whole");
    if (exponent < 0) base = inverse_of(base);
    const Integer count = abs(exponent.get_num());
    if (count > max_integer_bits) refuse_size();
    mpq_class result = 1;
    for (int i = bit_length(count) - 1; i >= 0; --i) {
      result = algebra_->product(result, result);
      if (mpz_tstbit(count.get_mpz_t(), i) != 0) result = algebra_->product(result, base);
      result = bounded(result);
    }
    return result;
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
    try {
      return algebra_->word(word);
    } catch (const InputError& error) {
      if (word == trimmed(whole_)) throw;
      throw InputError("in " + in_quotes(whole_) + ", " + error.what());
    }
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
  const Algebra* algebra_;
  Algebra exponents_;  ///< the rationals, with the same constants
  int operators_ = 0;
};

}  // namespace

Algebra::Number Algebra::word(std::string_view text) const {
  const auto named = constants_.find(text);
  return named != constants_.end() ? named->second : parse_numeral(text);
}

mpq_class evaluate(std::string_view text, const Algebra& algebra) {
  return Expression(text, algebra).value();
}

std::string with_hex_prefixes(std::string_view text) {
  const std::string plain = in_ascii(text);
  const auto in_word = [](unsigned char c) { return std::isalnum(c) != 0 || c == '_'; };
  std::string marked;
  for (auto at = plain.begin(); at != plain.end();) {
    const auto start = std::find_if(at, plain.end(), in_word);
    const auto end = std::find_if_not(start, plain.end(), in_word);
    const std::string_view signs(at, start), word(start, end);
    const bool is_hex = !word.empty() &&
                        word.find_first_not_of("0123456789abcdefABCDEF_") == std::string_view::npos;
    marked += signs;
    if (is_hex && signs.find('^') == std::string_view::npos) marked += "0x";
    marked += word;
    at = end;
  }
  return marked;
}

std::string in_ascii(std::string_view text) {
  const auto may_be_a_sign = [](unsigned char c) { return c >= 0x80 || c == '*'; };
  if (std::ranges::none_of(text, may_be_a_sign)) return std::string(text);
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

}  // namespace ecbench
