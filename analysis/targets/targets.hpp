#pragma once

#include "core/engine/target.hpp"

namespace ecbench {

/// `host` first.
std::vector<Described> targets();

/// By name in any letter case; null for `host`. Throws InputError.
const Target* parse_target(std::string_view name);

inline std::string target_name(const Target* target) {
  return target != nullptr ? target->name : "host";
}

}  // namespace ecbench
