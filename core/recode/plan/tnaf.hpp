// The constants of the window tau-adic NAF.
#pragma once

#include "core/kernel/recode/tnaf.hpp"
#include "core/recode/plan/lattice.hpp"

namespace ecbench {

inline constexpr int widest_tnaf = 8;

TauRecoder plan_tnaf(Arena& arena, const Curve& curve, int w);

/// One step for each entry of the table after P.
std::vector<TauStep> plan_tau_table(const TauRecoder& recoder);

}  // namespace ecbench
