// Telling configs apart, for --resume and `merge`.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "cli/config/tree.hpp"
#include "core/curve/curve.hpp"

namespace ecbench {

/// FNV-1a, which is no defence against an adversary. `previous` chains several texts.
std::uint64_t digest(std::string_view text, std::uint64_t previous = 0xcbf29ce484222325);
std::uint64_t digest(const Curve& curve);
/// Equal for nodes that say the same.
std::string flattened(const Node& node);

}  // namespace ecbench
