// A coordinate system as its `variables` file describes it, and the conversions that follow from
// its relations. The compiled systems have such descriptions too.
#pragma once

#include "core/curve/form.hpp"
#include "core/formulas/circuit.hpp"

namespace ecbench::formulas {

/// What formulas call the coefficients of a form.
std::vector<std::string> coefficient_names(const Form& form);

/// A form of curve, as the database has it.
struct DatabaseModel {
  const Form* form;
  Statements assumptions;  ///< its `edwards` is the twisted form with a = c = 1
};

/// By the database's name: shortw, montgom, twisted or edwards; or binary.
DatabaseModel database_model(std::string_view name);
/// The one with this equation. Throws InputError.
DatabaseModel database_model(const Statement& equation);

/// The curve's coefficients, and the parameters that `assumptions` define. Throws Unsupported
/// when the curve does not meet one, with `owner` as the one who needs it.
Scope bind_constants(Circuit& circuit, const Curve& curve, const Statements& assumptions,
                     const std::string& owner);

class System {
 public:
  /// Throws InputError unless the relations can be solved both ways.
  explicit System(SystemFile file);

  [[nodiscard]] const SystemFile& file() const { return file_; }
  [[nodiscard]] std::size_t size() const { return file_.variables.size(); }
  /// Whether it holds a point only up to its sign.
  [[nodiscard]] bool is_partial() const { return affine_.size() == 1; }
  /// Of x and y, those that it holds.
  [[nodiscard]] const std::vector<std::string>& affine() const { return affine_; }
  /// The names of its relations that only a form can define.
  [[nodiscard]] const std::vector<std::string>& coefficients() const { return coefficients_; }
  /// Of `p`, the coordinates that the system holds: x and y, or one.
  [[nodiscard]] Wires held(Circuit& circuit, const ExactPoint& p) const;

  /// From those to the variables, and back. `constants` are of `bind_constants`. The `scales` are
  /// what may be chosen freely, such as Z. They default to 1, as in a table's entry.
  Wires lift(Circuit& circuit, Scope constants, const Wires& affine, Wires scales = {}) const;
  Wires to_affine(Circuit& circuit, Scope constants, const Wires& point) const;
  /// For a point of constants: the first relation that it breaks, or null.
  const Statement* broken_relation(Circuit& circuit, Scope constants, const Wires& point) const;

 private:
  /// The variables that are powers of one scale.
  using Freedom = std::vector<std::pair<std::string, unsigned long>>;

  [[nodiscard]] std::vector<Freedom> possible_freedoms() const;
  void solve_from(Circuit& circuit, Scope& scope, const Wires& point) const;
  void solve_lift(Circuit& circuit, Scope& scope, const Wires& affine, const Wires& scales) const;

  SystemFile file_;
  std::vector<std::string> affine_, coefficients_;
  std::vector<Freedom> freedoms_;
};

}  // namespace ecbench::formulas
