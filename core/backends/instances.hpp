// The compiled groups, one function for each translation unit.
#pragma once

#include <memory>
#include <string>

#include "core/curve/curve.hpp"
#include "core/kernel/base/tally.hpp"
#include "core/kernel/field/routines.hpp"
#include "core/kernel/group/group.hpp"

namespace ecbench {

struct GroupRequest {
  const Curve& curve;
  const std::string& coordinates;
  Tally* tally;
};

/// Formulas that call `routines`.
std::unique_ptr<Group> called_group(const GroupRequest& request, const Routines& routines);
std::unique_ptr<Group> counting_group(const GroupRequest& request, const Routines& routines);

/// Formulas with a kernel of core/asm inlined. Null when the curve has another prime than it
/// serves.
template <class Inlined>
std::unique_ptr<Group> inlined_group(const GroupRequest& request);

}  // namespace ecbench
