// Expressions with + - * / ^ and brackets.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include "core/base/numeral.hpp"

namespace ecbench {

/// What the words and operators of an expression mean. This one is that of the rationals.
class Algebra {
 public:
  using Number = mpq_class;

  explicit Algebra(std::map<std::string, Integer, std::less<>> constants = {})
      : constants_(std::move(constants)) {}
  virtual ~Algebra() = default;

  /// Throws InputError.
  [[nodiscard]] virtual Number word(std::string_view text) const;
  [[nodiscard]] virtual Number sum(const Number& a, const Number& b) const { return a + b; }
  [[nodiscard]] virtual Number negative(const Number& a) const { return -a; }
  [[nodiscard]] virtual Number product(const Number& a, const Number& b) const { return a * b; }
  /// `a` is not zero.
  [[nodiscard]] virtual Number inverse(const Number& a) const { return 1 / a; }

 private:
  std::map<std::string, Integer, std::less<>> constants_;
};

/// Exponents are integers in every algebra. Throws InputError.
mpq_class evaluate(std::string_view text, const Algebra& algebra);

/// With ASCII's signs in place of those that typeset text has, and `^` for `**`.
std::string in_ascii(std::string_view text);

/// `text` with `0x` before each word of hex digits that is no exponent.
std::string with_hex_prefixes(std::string_view text);

}  // namespace ecbench
