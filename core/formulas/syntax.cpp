#include "core/formulas/syntax.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/errors.hpp"
#include "core/base/names.hpp"

namespace ecbench::formulas {
namespace {

bool is_digit(char c) { return c >= '0' && c <= '9'; }
bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
bool is_in_name(char c) { return is_letter(c) || is_digit(c) || c == '_'; }

[[noreturn]] void fail(const std::string& place, const std::string& cause) {
  throw InputError(place + ": " + cause);
}

template <class... Operands>
Expression combined(Expression::Kind kind, Operands... operands) {
  Expression whole{kind};
  (whole.operands.push_back(std::move(operands)), ...);
  return whole;
}

/// Recursive descent, whose depth the limit on a line's symbols bounds.
class Parser {
 public:
  Parser(std::string_view text, const std::string& place) : rest_(trimmed(text)), place_(place) {}

  Statement statement() {
    Statement whole{.text = std::string(rest_), .place = place_};
    whole.left = sum();
    if (!take('=')) unexpected("'='");
    take('=');
    whole.right = sum();
    if (!rest_.empty()) unexpected("an operator or the end of the line");
    return whole;
  }

 private:
  [[nodiscard]] char next() const { return rest_.empty() ? '\n' : rest_[0]; }

  std::string_view advance(std::size_t size) {
    if (++symbols_ > max_line_symbols) {
      fail(place_, fmt::format("the line is over the limit of {} symbols", max_line_symbols));
    }
    const std::string_view symbol = rest_.substr(0, size);
    rest_ = trimmed(rest_.substr(size));
    return symbol;
  }

  bool take(char symbol) { return next() == symbol && !advance(1).empty(); }

  std::string take_while(bool (*belongs)(char)) {
    return std::string(advance(std::ranges::find_if_not(rest_, belongs) - rest_.begin()));
  }

  [[noreturn]] void unexpected(const std::string& wanted) const {
    if (rest_.empty()) fail(place_, "expected " + wanted + ", but the line ends");
    const char* const hint = static_cast<unsigned char>(next()) > 127
                                 ? "; a formula is ASCII, with + - * / and ^ as operators"
                                 : "";
    fail(place_, fmt::format("expected {} at {}{}", wanted, in_quotes(rest_), hint));
  }

  Expression sum() {
    Expression whole = product();
    while (next() == '+' || next() == '-') {
      const Expression::Kind kind =
          advance(1) == "+" ? Expression::Kind::add : Expression::Kind::sub;
      whole = combined(kind, std::move(whole), product());
    }
    return whole;
  }

  Expression product() {
    Expression whole = factor();
    for (;;) {
      const bool divides = take('/');
      if (!divides && !take('*') && next() != '(' && !is_in_name(next())) return whole;
      whole = combined(divides ? Expression::Kind::div : Expression::Kind::mul, std::move(whole),
                       factor());
    }
  }

  Expression factor() {
    constexpr int max_exponent = 64;
    if (take('-')) return combined(Expression::Kind::negate, factor());
    Expression base = atom();
    if (rest_.starts_with("**")) {
      advance(2);
    } else if (!take('^')) {
      return base;
    }
    if (!is_digit(next())) unexpected("a whole number as the exponent");
    Expression power = combined(Expression::Kind::power, std::move(base));
    power.value = Integer(take_while(is_digit), 10);
    if (power.value < 1 || power.value > max_exponent) {
      fail(place_, fmt::format("an exponent must be from 1 to {}", max_exponent));
    }
    return power;
  }

  Expression atom() {
    if (is_digit(next())) return {.value = Integer(take_while(is_digit), 10)};
    if (is_letter(next())) return {.kind = Expression::Kind::name, .name = take_while(is_in_name)};
    if (!take('(')) unexpected("a name, a number or '('");
    Expression inner = sum();
    if (!take(')')) unexpected("')'");
    return inner;
  }

  std::string_view rest_;
  const std::string& place_;
  std::size_t symbols_ = 0;
};

std::size_t operations_of(const Expression& expression) {
  std::size_t count = expression.operands.empty() ? 0 : 1;
  if (expression.kind == Expression::Kind::power) {
    count = bit_length(expression.value) + mpz_popcount(expression.value.get_mpz_t()) - 2;
  }
  for (const Expression& operand : expression.operands) count += operations_of(operand);
  return count;
}

struct Line {
  std::string keyword;
  std::string_view rest;
  std::string place;

  [[nodiscard]] Declaration declaration() const {
    if (rest.empty() || !is_letter(rest[0]) || !std::ranges::all_of(rest, is_in_name)) {
      fail(place, fmt::format("{} takes one name of letters, digits and underscores, not {}",
                              keyword, in_quotes(rest)));
    }
    return {std::string(rest), place};
  }

  /// `operations` counts those of the file so far.
  [[nodiscard]] Statement statement(std::size_t& operations) const {
    Statement parsed = parse_statement(rest, place);
    operations += operations_of(parsed.left) + operations_of(parsed.right);
    if (operations > max_file_operations) {
      fail(place, fmt::format("the file is over the limit of {} operations", max_file_operations));
    }
    return parsed;
  }
};

/// As `u = X1^2`.
bool is_assignment(std::string_view line) {
  const auto name_end = std::ranges::find_if_not(line, is_in_name);
  return is_letter(line[0]) && trimmed({name_end, line.end()}).starts_with('=');
}

/// Without blank lines and `#` comments. With `keywords`, any other first word is refused, but
/// where `compute` is one, an assignment may leave it out.
std::vector<Line> lines_of(std::string_view text, const std::string& file,
                           const std::vector<std::string>& keywords) {
  if (text.size() > max_file_bytes) {
    fail(file, fmt::format("the file is over the limit of {} KiB", max_file_bytes >> 10));
  }
  std::vector<Line> lines;
  for (int number = 1; !text.empty(); ++number) {
    const std::string_view whole = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(text.size(), whole.size() + 1));
    const std::string_view line = trimmed(whole.substr(0, whole.find('#')));
    if (line.empty()) continue;
    if (is_assignment(line) && std::ranges::count(keywords, "compute") != 0) {
      lines.push_back({"compute", line, fmt::format("{}:{}", file, number)});
      continue;
    }
    const std::string_view word = line.substr(0, line.find_first_of(" \t"));
    const Line& added = lines.emplace_back(Line{lower_case(word), trimmed(line.substr(word.size())),
                                                fmt::format("{}:{}", file, number)});
    if (keywords.empty() || std::ranges::count(keywords, added.keyword) != 0) continue;
    if (added.rest.starts_with('=') || word.find('=') != std::string_view::npos) {
      fail(added.place, fmt::format("a line starts with a keyword, as in {}",
                                    in_quotes(keywords.front() + " " + std::string(line))));
    }
    fail(added.place, unknown_name("keyword", word, keywords));
  }
  return lines;
}

void collect_names(const Expression& expression, std::vector<std::string>& names) {
  if (expression.kind == Expression::Kind::name) names.push_back(expression.name);
  for (const Expression& operand : expression.operands) collect_names(operand, names);
}

}  // namespace

std::vector<std::string> Expression::names() const {
  std::vector<std::string> all;
  collect_names(*this, all);
  return all;
}

std::vector<std::string> Statement::names() const {
  std::vector<std::string> all = left.names();
  collect_names(right, all);
  return all;
}

Statement parse_statement(std::string_view text, const std::string& place) {
  return Parser(text, place).statement();
}

FormulaFile parse_formula(std::string_view text, const std::string& file) {
  FormulaFile formula{file};
  std::size_t operations = 0;
  for (const Line& line :
       lines_of(text, file,
                {"compute", "assume", "parameter", "source", "appliesto", "coords", "unified"})) {
    if (line.keyword == "source") formula.source = line.rest;
    if (line.keyword == "parameter") formula.parameters.push_back(line.declaration());
    if (line.keyword == "appliesto" || line.keyword == "coords") {
      formula.applies_to.push_back({lower_case(line.rest), line.place});
    }
    if (line.keyword == "assume") formula.assumptions.push_back(line.statement(operations));
    if (line.keyword != "compute") continue;
    if (formula.steps.emplace_back(line.statement(operations)).left.kind !=
        Expression::Kind::name) {
      fail(line.place, "compute needs one name before its '='");
    }
  }
  if (formula.steps.empty()) fail(file, "the file has no compute line");
  return formula;
}

SystemFile parse_system(std::string_view text, const std::string& file) {
  SystemFile system{file};
  std::size_t operations = 0;
  for (const Line& line :
       lines_of(text, file, {"satisfying", "variable", "assume", "parameter", "neutral", "name"})) {
    if (line.keyword == "parameter") system.parameters.push_back(line.declaration());
    if (line.keyword == "assume") system.assumptions.push_back(line.statement(operations));
    if (line.keyword == "satisfying") system.relations.push_back(line.statement(operations));
    if (line.keyword != "variable") continue;
    const std::string name = line.declaration().name;
    if (name == "x" || name == "y" || std::ranges::count(system.variables, name) != 0) {
      fail(line.place, "the name " + in_quotes(name) + " is taken");
    }
    system.variables.push_back(name);
    if (system.variables.size() > max_variables) {
      fail(line.place, fmt::format("a system has at most {} variables", max_variables));
    }
  }
  if (system.variables.empty()) fail(file, "the file has no variable line");
  return system;
}

Statement parse_curve_equation(std::string_view text, const std::string& file) {
  for (const Line& line : lines_of(text, file, {})) {
    if (line.keyword == "satisfying") return parse_statement(line.rest, line.place);
  }
  fail(file, "the file has no satisfying line, which gives the curve's equation");
}

}  // namespace ecbench::formulas
