#pragma once

#include "analysis/targets/processor.hpp"
#include "core/engine/executor.hpp"

namespace ecbench {

inline constexpr std::size_t guest_limb_bytes = 4;
inline std::size_t guest_limbs(int bits) { return (bits + 31) / 32; }

/// The C++ that makes a plan's groups and method on a target, as core/guest/guest.hpp has it. Those
/// of the groups are the same for every curve of one size and arithmetic, so they are seldom
/// compiled. Throws Unsupported for what is not the kernel's alone.
std::vector<std::string> guest_sources(const Processor& processor, const Workplace& place);

}  // namespace ecbench
