// A formula as one operation of one system, on one curve.
#pragma once

#include "core/formulas/compiler.hpp"
#include "core/formulas/system.hpp"

namespace ecbench::formulas {

/// In a partial system an addition is differential: it also takes the difference, as a ladder does.
enum class Operation {
  doubling,
  addition,
  mixed_addition,
  tripling,
  quintupling,
  ladder,
  negation,
  scaling
};

struct OperationNames {
  Operation operation;
  const char* key;     ///< as a parameter of coordinates, or for `ecbench formula`
  const char* folder;  ///< the database's
};

inline constexpr OperationNames operations[] = {
    {Operation::doubling, "double", "doubling"},
    {Operation::addition, "add", "addition"},
    {Operation::mixed_addition, "mixed-add", "addition"},
    {Operation::tripling, "triple", "tripling"},
    {Operation::quintupling, "quintuple", "quintupling"},
    {Operation::ladder, "ladder", "ladder"},
    {Operation::negation, "negate", "negation"},
    {Operation::scaling, "scale", "scaling"}};

inline const char* key_of(Operation operation) {
  return operations[static_cast<std::size_t>(operation)].key;
}

struct Formula {
  std::string name;  ///< as its user gave it
  FormulaFile file;
  const Form* form = nullptr;  ///< null unless its origin tells
  /// What the folder that it lies in assumes. A formula that is right regardless is not held to it.
  Statements context;
};
using FormulaPtr = std::shared_ptr<const Formula>;

/// A system for the curves of one form.
struct SystemOfForm {
  const Form* form;
  std::shared_ptr<const System> system;
  Statements assumptions;
};

/// Those of `candidates` in which every name of the formula is defined. Throws InputError, which
/// names the line, when there is none or a result is missing.
std::vector<SystemOfForm> systems_that_fit(const Formula& formula, Operation operation,
                                           const std::vector<SystemOfForm>& candidates);

/// A point's coordinates, and those of them that a table's entry stores: all but the constant ones.
struct EntryWires {
  Wires point, stored;
};

/// Builds circuits in one system on one curve. Each member throws Unsupported where the curve does
/// not meet an assumption.
class Builder {
 public:
  /// `name` is the system's, for messages.
  Builder(CurvePtr curve, SystemOfForm system, std::string name);

  [[nodiscard]] const Curve& curve() const { return *curve_; }
  [[nodiscard]] const System& system() const { return *system_.system; }

  /// The coefficients and parameters of the system, and of a formula in it.
  [[nodiscard]] Scope constants(Circuit& circuit) const;
  [[nodiscard]] Scope constants(Circuit& circuit, const Formula& formula,
                                Operation operation) const;
  /// The formula's assumptions that are about its operands.
  [[nodiscard]] Statements conditions(const Formula& formula, Operation operation) const;
  [[nodiscard]] std::size_t operand_count(Operation operation) const;
  /// Adds X1, Y1 and so on for `number` 1.
  void name_point(Scope& scope, std::size_t number, const Wires& point) const;

  /// New inputs.
  Wires point(Circuit& circuit) const;
  EntryWires entry(Circuit& circuit) const;
  /// The stored coordinates of the entry of these affine ones.
  Wires entry_of(Circuit& circuit, const Wires& affine) const;

  struct Applied {
    std::vector<Wires> points;
    Wires unused;
  };
  /// `scope` is the formula's `constants`.
  Applied apply(Circuit& circuit, Scope scope, const Formula& formula, Operation operation,
                const std::vector<Wires>& operands) const;

  /// What the conversion of a point to an entry divides by. A formula's result is a rational
  /// function of its operands, so one that is right in general is right wherever none of these is
  /// 0.
  Wires divisors(Circuit& circuit, const Wires& point) const;

  /// The coordinates of the neutral element, where the system can hold it as any other point.
  [[nodiscard]] std::optional<std::vector<Integer>> ordinary_neutral() const;
  /// A variable that is zero in the neutral element, if there is one.
  [[nodiscard]] std::optional<std::size_t> neutral_mark() const;

 private:
  CurvePtr curve_;
  SystemOfForm system_;
  std::string name_;
};

}  // namespace ecbench::formulas
