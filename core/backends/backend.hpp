#pragma once

#include <functional>
#include <map>

#include "core/curve/form.hpp"

namespace ecbench {

/// An implementation of field arithmetic. Each is a file here, and a line of registry.inc.
struct Backend : Described {
  bool constant_time = true;  ///< in a prime field
  /// By kind of ground field. Each throws Unsupported where this processor or field rules it out.
  std::map<std::string, std::function<Routines(const Modulus&)>> routines;
  /// If any: quicker routines for some extensions than those that call the ground field's.
  std::optional<Routines> (*extension_routines)(const Extension&) = nullptr;

  [[nodiscard]] Routines routines_for(const FiniteField& field) const;
};

}  // namespace ecbench
