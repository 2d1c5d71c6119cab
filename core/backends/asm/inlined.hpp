#pragma once

#include "core/backends/instantiate.hpp"

namespace ecbench {

template <class Inlined>
std::unique_ptr<Group> inlined_group(const GroupRequest& request) {
  if (!Inlined::serves(modulus_of(request.curve))) return nullptr;
  if (request.tally != nullptr) return counting_group(request, Inlined::routines);
  return instantiate<Field<Inlined>, FieldKind::prime>(request, Inlined::routines);
}

}  // namespace ecbench
