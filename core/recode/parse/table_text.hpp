// Tables of points xP + yQ, as users write them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/kernel/recode/columns.hpp"

namespace ecbench {

/// As `P/Q/2P-3Q`.
std::string table_text(std::span<const Column> points);

/// Reads that form, in any letter case and order of P and Q, and makes each point `positive`. The
/// table must be one that `plan_optimal` takes. Throws InputError.
std::vector<Column> parse_optimal_table(std::string_view text);

}  // namespace ecbench
