#pragma once

#include "core/curve/form.hpp"

namespace ecbench {

/// The group, with those of the curve's endomorphisms that its own formulas lack.
GroupPtr with_maps(const GroupRequest& request, GroupPtr group);

}  // namespace ecbench
