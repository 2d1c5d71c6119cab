// Expressions as a graph of field operations. Operations on constants are done at once, on GMP
// integers, so a circuit whose operands are constants is the formula's evaluation.
#pragma once

#include <map>
#include <optional>

#include "core/curve/finite_field.hpp"
#include "core/formulas/syntax.hpp"

namespace ecbench::formulas {

/// The index of a gate, which comes after its operands.
using Wire = int;
using Wires = std::vector<Wire>;
using Scope = std::map<std::string, Wire>;

struct Gate {
  /// `scale` multiplies a by the constant b.
  enum class Kind { input, constant, add, sub, negate, mul, sqr, scale, invert };

  Kind kind;
  Wire a = -1, b = -1;
  Integer value;
  bool is_literal = false;  ///< of a constant: it is the same on every curve
};

/// What a formula takes, as it is written.
struct Cost {
  int mul = 0, sqr = 0, add = 0, inv = 0;
  int constant_mul = 0;
  int temporaries = 0;  ///< the most values that it holds at once, beside operands and results
};

class Circuit {
 public:
  /// Products by a literal 0 or 1 vanish. A `tuned` circuit treats the curve's coefficients alike.
  explicit Circuit(const FiniteField& field, bool tuned = false) : field_(&field), tuned_(tuned) {}

  [[nodiscard]] const FiniteField& field() const { return *field_; }
  [[nodiscard]] const std::vector<Gate>& gates() const { return gates_; }
  [[nodiscard]] bool is_constant(Wire w) const { return gates_[w].kind == Gate::Kind::constant; }
  [[nodiscard]] const Integer& value(Wire constant) const { return gates_[constant].value; }
  /// A constant as an integer of either sign, where that has at most Routines::word_bits; else 0.
  [[nodiscard]] int small_value(Wire constant) const;
  [[nodiscard]] bool is_half(Wire constant) const;

  /// Every wire that was divided by, and whether one was a constant zero, which gives zero.
  [[nodiscard]] const Wires& divisors() const { return divisors_; }
  [[nodiscard]] bool divided_by_zero() const;

  Wire input();
  /// Makes an input of a wire that was computed.
  void make_input(Wire w) { gates_[w] = {Gate::Kind::input}; }
  Wire constant(const Integer& element);
  Wire literal(const Integer& number);
  Wire add(Wire a, Wire b);
  Wire sub(Wire a, Wire b);
  Wire negate(Wire a);
  Wire mul(Wire a, Wire b);
  Wire power(Wire a, unsigned long exponent);
  Wire invert(Wire a);

  /// From here on, the inverse of a later product is the product of inverses, each found once. So
  /// X/Z^2 and Y/Z^3 come to one inversion, of Z.
  void share_inverses();
  /// Supplies the inverse of `a`, for after `share_inverses`.
  void know_inverse(Wire a, Wire inverse) { inverses_[a] = inverse; }

  /// Every name must be in the scope.
  Wire translate(const Expression& expression, const Scope& scope);
  /// For a scope of constants.
  bool holds(const Statement& statement, const Scope& scope);
  /// Solves each statement that has one unknown name, standing once, until none is left. A square
  /// is solved only where its root is a constant.
  void solve(const Statements& statements, Scope& scope);

  /// Which gates `roots` depend on.
  [[nodiscard]] std::vector<bool> needed_by(const Wires& roots) const;
  /// Of computing `results` and `unused`.
  [[nodiscard]] Cost cost(const Wires& results, const Wires& unused) const;

 private:
  Wire push(Gate gate);
  Wire folded(const Integer& element, Wire a, Wire b);
  [[nodiscard]] bool is(Wire w, int number) const;
  std::optional<Wire> square_root(Wire square);
  std::optional<Wire> isolate(const Expression& side, Wire value, const Scope& scope);

  const FiniteField* field_;
  bool tuned_;
  std::vector<Gate> gates_;
  Wires divisors_;
  std::optional<Wire> sharing_from_;
  std::map<Wire, Wire> inverses_;
};

}  // namespace ecbench::formulas
