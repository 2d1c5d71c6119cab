#pragma once

#include "core/asm/quad_kernels.hpp"
#include "core/backends/instantiate.hpp"

namespace ecbench {

template <class Prime>
std::unique_ptr<Group> inlined_group(const GroupRequest& request) {
  using Inlined = x86::QuadKernel<Prime>;
  if (!Inlined::serves(modulus_of(request.curve))) return nullptr;
  if (request.tally != nullptr) return counting_group(request, Inlined::routines);
  return instantiate<Field<Inlined>, FieldKind::prime>(request, Inlined::routines);
}

}  // namespace ecbench
