#include "core/formulas/system.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/errors.hpp"
#include "core/base/names.hpp"
#include "core/kernel/base/random.hpp"

namespace ecbench::formulas {
namespace {

struct Model {
  std::string_view name;
  const char *form, *field_kind;
  const char* equation;
  bool is_untwisted = false;
};

constexpr Model models[] = {
    {"shortw", "weierstrass", "prime", "y^2 = x^3 + a x + b"},
    {"montgom", "montgomery", "prime", "b y^2 = x^3 + a x^2 + x"},
    {"twisted", "twisted-edwards", "prime", "a x^2 + y^2 = 1 + d x^2 y^2"},
    {"edwards", "twisted-edwards", "prime", "x^2 + y^2 = c^2 (1 + d x^2 y^2)", true},
    {"binary", "weierstrass", "binary", "y^2 + x y = x^3 + a2 x^2 + a6"},
    {"binary", "weierstrass", "binary", "y^2 + x y = x^3 + a x^2 + b"}};

constexpr const char* every_coefficient[] = {"a", "b", "c", "d", "a2", "a6"};

/// For what is the same in every field.
const FiniteField& any_field() {
  static const FieldPtr field = prime_field((Integer(1) << 127) - 1);
  return *field;
}

bool knows(const Scope& scope, const std::vector<std::string>& names) {
  return std::ranges::all_of(names, [&](const std::string& name) { return scope.contains(name); });
}

Wires wires_of(const Scope& scope, const std::vector<std::string>& names) {
  Wires wires;
  for (const std::string& name : names) wires.push_back(scope.at(name));
  return wires;
}

bool is_power_of_name(const Expression& side) {
  return side.kind == Expression::Kind::power && side.operands[0].kind == Expression::Kind::name;
}

}  // namespace

std::vector<std::string> coefficient_names(const Form& form) {
  std::vector<std::string> names;
  std::ranges::transform(form.keys, std::back_inserter(names), lower_case);
  names.insert(names.end(), form.other_keys.begin(), form.other_keys.end());
  return names;
}

DatabaseModel database_model(std::string_view name) {
  const Model& model = *std::ranges::find(models, name, &Model::name);
  DatabaseModel found{};
  for (const auto& form : forms()) {
    if (form->name == model.form && form->field_kind == model.field_kind) found.form = form.get();
  }
  if (model.is_untwisted)
    found.assumptions = {parse_statement("a = 1", ""), parse_statement("c = 1", "")};
  return found;
}

DatabaseModel database_model(const Statement& equation) {
  Circuit circuit(any_field());
  Random random(1);
  Scope scope;
  for (const char* name : every_coefficient) scope[name] = circuit.constant(random.below(1U << 31));
  for (const char* name : {"x", "y"}) scope[name] = circuit.constant(random.below(1U << 31));
  const auto squared_gap = [&](const Statement& of) {
    const Wire left = circuit.translate(of.left, scope);
    return Integer(
        circuit.value(circuit.power(circuit.sub(left, circuit.translate(of.right, scope)), 2)));
  };
  std::string known;
  for (const Model& model : models) {
    if (knows(scope, equation.names()) &&
        squared_gap(equation) == squared_gap(parse_statement(model.equation, ""))) {
      return database_model(model.name);
    }
    known += (known.empty() ? "" : "; ") + std::string(model.equation);
  }
  throw InputError(equation.place + ": ecbench has no curves with this equation. It has " + known);
}

Scope bind_constants(Circuit& circuit, const Curve& curve, const Statements& assumptions,
                     const std::string& owner) {
  Scope scope;
  const std::vector<std::string> names = coefficient_names(*curve.form);
  for (std::size_t i = 0; i < names.size(); ++i) {
    scope[names[i]] = circuit.constant(curve.coefficients[i % curve.coefficients.size()]);
  }
  circuit.solve(assumptions, scope);
  for (const Statement& assumption : assumptions) {
    if (knows(scope, assumption.names()) && circuit.holds(assumption, scope)) continue;
    const char* const cause =
        knows(scope, assumption.names()) ? "does not hold on" : "ecbench cannot solve on";
    throw Impossible(
        fmt::format("{} assumes {}, which {} {}", owner, assumption.text, cause, curve.name));
  }
  return scope;
}

System::System(SystemFile file) : file_(std::move(file)) {
  const auto fail = [&](const std::string& cause) { throw InputError(file_.file + ": " + cause); };
  std::vector<std::string> used;
  for (const Statements* statements : {&file_.relations, &file_.assumptions}) {
    for (const Statement& statement : *statements) {
      std::ranges::copy(statement.names(), std::back_inserter(used));
    }
  }
  Circuit circuit(any_field());
  Scope constants;
  for (const Declaration& parameter : file_.parameters) constants[parameter.name] = circuit.input();
  for (const char* name : every_coefficient) {
    if (std::ranges::count(used, name) == 0 || std::ranges::count(file_.variables, name) != 0)
      continue;
    if (constants.emplace(name, circuit.input()).second) coefficients_.emplace_back(name);
  }
  for (const char* name : {"x", "y"}) {
    if (std::ranges::count(used, name) != 0) affine_.emplace_back(name);
  }
  if (affine_.empty()) fail("no satisfying line ties the variables to x and y");

  const Wires unknown(max_variables, circuit.input());
  Scope scope = constants;
  solve_from(circuit, scope, unknown);
  for (const Statement& relation : file_.relations) {
    for (const std::string& name : relation.names()) {
      if (scope.contains(name)) continue;
      throw InputError(
          fmt::format("{}: '{}' is no variable, and no satisfying line gives it from "
                      "the variables",
                      relation.place, name));
    }
  }

  // The fewest scales that fix every variable: none, one, or two as in P1 x P1.
  const std::vector<Freedom> possible = possible_freedoms();
  std::vector<std::vector<Freedom>> choices = {{}};
  for (const Freedom& one : possible) choices.push_back({one});
  for (std::size_t i = 0; i < possible.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) choices.push_back({possible[j], possible[i]});
  }
  for (const std::vector<Freedom>& choice : choices) {
    freedoms_ = choice;
    Circuit attempt = circuit;
    scope = constants;
    solve_lift(attempt, scope, unknown, unknown);
    if (knows(scope, file_.variables)) return;
  }
  fail(
      "the satisfying lines cannot be solved for the variables, given x and y; write each as "
      "in 'x = X/Z^2'");
}

std::vector<System::Freedom> System::possible_freedoms() const {
  std::vector<Freedom> possible;
  if (std::ranges::count(file_.variables, "Z") != 0) possible.push_back({{"Z", 1}});
  for (const auto& [left, right, text, place] : file_.relations) {
    if (!is_power_of_name(left) || !is_power_of_name(right)) continue;
    possible.push_back({{left.operands[0].name, right.value.get_ui()},
                        {right.operands[0].name, left.value.get_ui()}});
    break;
  }
  for (auto name = file_.variables.rbegin(); name != file_.variables.rend(); ++name) {
    possible.push_back({{*name, 1}});
  }
  return possible;
}

Wires System::held(Circuit& circuit, const ExactPoint& p) const {
  Wires wires;
  for (const std::string& name : affine_)
    wires.push_back(circuit.constant(name == "x" ? p.x : p.y));
  return wires;
}

void System::solve_from(Circuit& circuit, Scope& scope, const Wires& point) const {
  for (std::size_t i = 0; i < size(); ++i) scope[file_.variables[i]] = point[i];
  circuit.solve(file_.relations, scope);
}

void System::solve_lift(Circuit& circuit, Scope& scope, const Wires& affine,
                        const Wires& scales) const {
  for (const std::string& name : file_.variables) scope.erase(name);
  for (std::size_t i = 0; i < affine_.size(); ++i) scope[affine_[i]] = affine[i];
  for (std::size_t i = 0; i < freedoms_.size(); ++i) {
    for (const auto& [name, power] : freedoms_[i]) scope[name] = circuit.power(scales[i], power);
  }
  circuit.solve(file_.relations, scope);
}

Wires System::lift(Circuit& circuit, Scope constants, const Wires& affine, Wires scales) const {
  scales.resize(freedoms_.size(), circuit.literal(1));
  solve_lift(circuit, constants, affine, scales);
  return wires_of(constants, file_.variables);
}

Wires System::to_affine(Circuit& circuit, Scope constants, const Wires& point) const {
  solve_from(circuit, constants, point);
  return wires_of(constants, affine_);
}

const Statement* System::broken_relation(Circuit& circuit, Scope constants,
                                         const Wires& point) const {
  solve_from(circuit, constants, point);
  for (const Statement& relation : file_.relations) {
    if (!circuit.holds(relation, constants)) return &relation;
  }
  return nullptr;
}

}  // namespace ecbench::formulas
