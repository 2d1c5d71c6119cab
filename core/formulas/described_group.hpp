#pragma once

#include "core/formulas/choice.hpp"

namespace ecbench::formulas {

/// The group of a system that is known by its relations alone. Entries, conversions and the shared
/// inversion are derived from those. Its own doubling and addition go through `affine`, the
/// compiled affine group of the curve, so they are slow and right for all points.
/// Throws Unsupported, also later for a point that the system cannot hold.
GroupPtr described_group(const Resolved& resolved, GroupPtr affine);

}  // namespace ecbench::formulas
