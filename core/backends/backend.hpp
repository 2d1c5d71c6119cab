#pragma once

#include <functional>
#include <map>

#include "core/curve/form.hpp"

namespace ecbench {

/// An implementation of field arithmetic. Each is a file here, and a line of registry.inc.
struct Backend : Described {
  bool constant_time = true;  ///< in a prime field
  /// By kind of field. Each throws Unsupported where this processor or field rules it out.
  std::map<std::string, std::function<Routines(const Modulus&)>> routines;
};

}  // namespace ecbench
