// The three kinds of file of the Explicit-Formulas Database, as text is parsed into them.
// Every parser throws InputError as "FILE:LINE: cause".
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/base/integer.hpp"

namespace ecbench::formulas {

inline constexpr std::size_t max_file_bytes = 64 << 10;
inline constexpr std::size_t max_file_operations = 2000;
inline constexpr std::size_t max_line_symbols = 1000;
inline constexpr std::size_t max_variables = 8;

struct Expression {
  enum class Kind { number, name, add, sub, mul, div, negate, power };

  Kind kind = Kind::number;
  std::vector<Expression> operands;
  std::string name;
  Integer value;  ///< of a number, or the exponent of a power

  /// Each use of a name, from left to right.
  [[nodiscard]] std::vector<std::string> names() const;
};

/// An assumption, a relation or an assignment.
struct Statement {
  Expression left, right;
  std::string text;
  std::string place;  ///< FILE:LINE

  [[nodiscard]] std::vector<std::string> names() const;
};
using Statements = std::vector<Statement>;

struct Declaration {
  std::string name;
  std::string place;
};

struct FormulaFile {
  std::string file;
  std::string source;
  std::vector<Declaration> parameters;
  std::vector<Declaration> applies_to;
  Statements assumptions;
  Statements steps;  ///< the left side of each is a name
};

/// The `variables` of a coordinate system.
struct SystemFile {
  std::string file;
  std::vector<std::string> variables;
  std::vector<Declaration> parameters;
  Statements assumptions;
  Statements relations;  ///< between the variables, their shorthands, and x and y
};

FormulaFile parse_formula(std::string_view text, const std::string& file);
SystemFile parse_system(std::string_view text, const std::string& file);
/// The curve's equation in the `coordinates` file of a form. The other lines are not read.
Statement parse_curve_equation(std::string_view text, const std::string& file);

Statement parse_statement(std::string_view text, const std::string& place);

}  // namespace ecbench::formulas
