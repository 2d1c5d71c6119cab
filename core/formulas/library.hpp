// The descriptions of the compiled systems, and the named formulas.
#pragma once

#include "core/formulas/formula.hpp"

namespace ecbench::formulas {

/// The system of this name in each form that has one.
std::vector<SystemOfForm> compiled_systems(const std::string& name);

/// A compiled system under one of the database's names, such as `jacobian-3`.
struct Alias {
  const char *name, *system;
  const char* assumption;  ///< on the curve; or null
};
std::span<const Alias> aliases();

/// Turns a formula's `appliesto` lines into the assumptions that they stand for.
void assume_what_applies(FormulaFile& file);

struct NamedFormula {
  std::string system;
  Operation operation;
  FormulaPtr formula;
};

/// Those for negation serve the systems that have no simple one, and are not for users to choose.
const std::vector<NamedFormula>& named_formulas();

}  // namespace ecbench::formulas
