#pragma once

#include "core/curve/curve.hpp"

namespace ecbench {

/// Checks G, n and h of a curve whose equation is sound, and works out those that were left out.
/// Throws InputError that names the failed check.
void settle_group(Curve& curve);

}  // namespace ecbench
