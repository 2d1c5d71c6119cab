#include "core/formulas/circuit.hpp"

#include <algorithm>

namespace ecbench::formulas {
namespace {

using Kind = Gate::Kind;

std::size_t unknowns_in(const Expression& expression, const Scope& scope) {
  return std::ranges::count_if(expression.names(),
                               [&](const std::string& name) { return !scope.contains(name); });
}

}  // namespace

Wire Circuit::push(Gate gate) {
  gates_.push_back(std::move(gate));
  return static_cast<Wire>(gates_.size()) - 1;
}

Wire Circuit::folded(const Integer& element, Wire a, Wire b) {
  return push({Kind::constant, -1, -1, element, gates_[a].is_literal && gates_[b].is_literal});
}

bool Circuit::is(Wire w, int number) const {
  return is_constant(w) && (tuned_ || gates_[w].is_literal) && value(w) == number;
}

int Circuit::small_value(Wire constant) const {
  const Integer &positive = value(constant), &p = field_->characteristic;
  if (p == 2 || positive >= p) return 0;
  const Integer nearest = 2 * positive < p ? positive : positive - p;
  return bit_length(nearest) <= Routines::word_bits ? static_cast<int>(nearest.get_si()) : 0;
}

bool Circuit::is_half(Wire constant) const {
  return field_->add(value(constant), value(constant)) == 1;
}

bool Circuit::divided_by_zero() const {
  return std::ranges::any_of(divisors_, [&](Wire w) { return is_constant(w) && value(w) == 0; });
}

Wire Circuit::input() { return push({Kind::input}); }

Wire Circuit::constant(const Integer& element) { return push({Kind::constant, -1, -1, element}); }

Wire Circuit::literal(const Integer& number) {
  return push({Kind::constant, -1, -1, modulo(number, field_->characteristic), true});
}

Wire Circuit::add(Wire a, Wire b) {
  if (is_constant(a) && is_constant(b)) return folded(field_->add(value(a), value(b)), a, b);
  if (is(a, 0) || is(b, 0)) return is(a, 0) ? b : a;
  return push({Kind::add, a, b});
}

Wire Circuit::sub(Wire a, Wire b) {
  if (is_constant(a) && is_constant(b)) return folded(field_->sub(value(a), value(b)), a, b);
  if (is(a, 0) || is(b, 0)) return is(a, 0) ? negate(b) : a;
  return push({Kind::sub, a, b});
}

Wire Circuit::negate(Wire a) {
  if (is_constant(a)) return folded(field_->sub(0, value(a)), a, a);
  return field_->characteristic == 2 ? a : push({Kind::negate, a});
}

Wire Circuit::mul(Wire a, Wire b) {
  if (is_constant(a) && is_constant(b)) return folded(field_->mul(value(a), value(b)), a, b);
  if (is_constant(a)) std::swap(a, b);
  if (is(b, 0) || is(b, 1)) return is(b, 0) ? b : a;
  return push({is_constant(b) ? Kind::scale : Kind::mul, a, b});
}

Wire Circuit::power(Wire a, unsigned long exponent) {
  if (exponent == 1) return a;
  const Wire root = power(a, exponent / 2);
  const Wire square = is_constant(a) ? mul(root, root) : push({Kind::sqr, root});
  return exponent % 2 == 0 ? square : mul(square, a);
}

void Circuit::share_inverses() { sharing_from_ = static_cast<Wire>(gates_.size()); }

Wire Circuit::invert(Wire a) {
  const auto plain = [&] {
    divisors_.push_back(a);
    return is_constant(a) ? folded(field_->inv(value(a)), a, a) : push({Kind::invert, a});
  };
  if (!sharing_from_) return plain();
  if (inverses_.contains(a)) return inverses_[a];
  const Gate gate = a >= *sharing_from_ ? gates_[a] : Gate{Kind::input};
  Wire inverse = 0;
  if (gate.kind == Kind::mul || gate.kind == Kind::scale) {
    const Wire first = invert(gate.a);
    inverse = mul(first, invert(gate.b));
  } else {
    inverse = gate.kind == Kind::sqr ? power(invert(gate.a), 2) : plain();
  }
  inverses_[inverse] = a;
  return inverses_[a] = inverse;
}

Wire Circuit::translate(const Expression& expression, const Scope& scope) {
  using enum Expression::Kind;
  if (expression.kind == number) return literal(expression.value);
  if (expression.kind == name) return scope.at(expression.name);
  const Wire a = translate(expression.operands[0], scope);
  if (expression.kind == negate) return this->negate(a);
  if (expression.kind == power) return this->power(a, expression.value.get_ui());
  const Wire b = translate(expression.operands[1], scope);
  if (expression.kind == add) return this->add(a, b);
  if (expression.kind == sub) return this->sub(a, b);
  return this->mul(a, expression.kind == div ? invert(b) : b);
}

bool Circuit::holds(const Statement& statement, const Scope& scope) {
  const Wire left = translate(statement.left, scope), right = translate(statement.right, scope);
  return value(left) == value(right);
}

std::optional<Wire> Circuit::square_root(Wire square) {
  if (!is_constant(square)) return {};
  const std::vector<Integer> roots = field_->square_roots(value(square));
  if (roots.empty()) return {};
  return constant(roots[0]);
}

/// The one unknown of `side`, where that has this value.
std::optional<Wire> Circuit::isolate(const Expression& side, Wire value, const Scope& scope) {
  using Of = Expression::Kind;
  if (side.kind == Of::name) return value;
  const Expression& first = side.operands[0];
  if (side.kind == Of::negate) return isolate(first, negate(value), scope);
  if (side.kind == Of::power) {
    const std::optional<Wire> root = side.value == 2 ? square_root(value) : std::nullopt;
    return root ? isolate(first, *root, scope) : root;
  }
  const bool in_first = unknowns_in(first, scope) != 0;
  const Wire known = translate(side.operands[in_first ? 1 : 0], scope);
  if (side.kind == Of::add) value = sub(value, known);
  if (side.kind == Of::sub) value = in_first ? add(value, known) : sub(known, value);
  if (side.kind == Of::mul) value = mul(value, invert(known));
  if (side.kind == Of::div) value = mul(known, in_first ? value : invert(value));
  return isolate(side.operands[in_first ? 0 : 1], value, scope);
}

void Circuit::solve(const Statements& statements, Scope& scope) {
  for (std::size_t known = SIZE_MAX; known != scope.size();) {
    known = scope.size();
    for (const Statement& statement : statements) {
      const std::size_t on_left = unknowns_in(statement.left, scope);
      if (on_left + unknowns_in(statement.right, scope) != 1) continue;
      const Expression& side = on_left == 1 ? statement.left : statement.right;
      const Wire other = translate(on_left == 1 ? statement.right : statement.left, scope);
      const std::optional<Wire> found = isolate(side, other, scope);
      if (!found) continue;
      for (const std::string& name : side.names()) scope.emplace(name, *found);
    }
  }
}

std::vector<bool> Circuit::needed_by(const Wires& roots) const {
  std::vector<bool> needed(gates_.size());
  for (const Wire root : roots) needed[root] = true;
  for (std::size_t w = gates_.size(); w-- > 0;) {
    for (const Wire operand : {gates_[w].a, gates_[w].b}) {
      if (needed[w] && operand >= 0) needed[operand] = true;
    }
  }
  return needed;
}

Cost Circuit::cost(const Wires& results, const Wires& unused) const {
  Wires roots = results;
  roots.insert(roots.end(), unused.begin(), unused.end());
  const std::vector<bool> needed = needed_by(roots);
  Cost cost;
  std::vector<bool> held(gates_.size());
  // Backwards: a value is held from its last use up to the gate that makes it.
  int holding = 0;
  for (std::size_t w = gates_.size(); w-- > 0;) {
    const Gate& gate = gates_[w];
    if (!needed[w] || gate.a < 0) continue;
    const bool by_coefficient =
        gate.kind == Kind::scale &&
        !(gates_[gate.b].is_literal && (small_value(gate.b) != 0 || is_half(gate.b)));
    ++(gate.kind == Kind::mul      ? cost.mul
       : gate.kind == Kind::sqr    ? cost.sqr
       : gate.kind == Kind::invert ? cost.inv
       : by_coefficient            ? cost.constant_mul
                                   : cost.add);
    holding -= held[w] ? 1 : 0;
    for (const Wire operand : {gate.a, gate.b}) {
      if (operand < 0 || gates_[operand].a < 0 || held[operand]) continue;
      held[operand] = std::ranges::count(results, operand) == 0;
      holding += held[operand] ? 1 : 0;
    }
    cost.temporaries = std::max(cost.temporaries, holding);
  }
  return cost;
}

}  // namespace ecbench::formulas
