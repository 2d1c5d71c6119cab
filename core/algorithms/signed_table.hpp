#pragma once

#include "core/algorithms/algorithm.hpp"
#include "core/kernel/methods/signed_table.hpp"

namespace ecbench {

inline constexpr int widest_signed_table = 22;

/// The width with the fewest cycles for a fixed base, within 16 MiB, or 256 MiB for a batch of
/// 1,024 or more.
int signed_table_width(const Setting& setting, std::size_t batch);

}  // namespace ecbench
