// One curve as a mapping: in our own form, in that of the std-curves database, or as ecgen's.
#pragma once

#include "cli/config/tree.hpp"
#include "core/curve/curve.hpp"

namespace ecbench {

/// The name is left empty where the entry has none. Throws InputError.
CurveParameters read_curve_entry(const Node& entry);

/// Sets G from a point in brackets or in SEC 1 hex, once the field is set. Throws InputError.
void read_generator_text(CurveParameters& curve, std::string_view text);

}  // namespace ecbench
