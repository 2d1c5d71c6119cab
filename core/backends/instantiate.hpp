// Every coordinate system over one field type. Each file that includes this is a heavy one.
#pragma once

#include "core/backends/capable_groups.hpp"
#include "core/backends/instances.hpp"
#include "core/kernel/formulas/affine.hpp"
#include "core/kernel/formulas/chudnovsky.hpp"
#include "core/kernel/formulas/lambda.hpp"
#include "core/kernel/formulas/lopez_dahab.hpp"
#include "core/kernel/formulas/modified_jacobian.hpp"
#include "core/kernel/formulas/projective.hpp"
#include "core/kernel/formulas/xyzz.hpp"

namespace ecbench {

/// Null when `kind` has no system of the requested name.
template <class F, FieldKind kind>
std::unique_ptr<Group> instantiate(const GroupRequest& request, const Routines& routines) {
  const FieldData data(request.curve, routines);
#define ECBENCH_SYSTEM(field, name, description, ...)                           \
  if constexpr (kind == FieldKind::field) {                                     \
    if (request.coordinates == (name)) {                                        \
      return std::make_unique<__VA_ARGS__>(request.curve, data, request.tally); \
    }                                                                           \
  }
#include "core/backends/systems.inc"
#undef ECBENCH_SYSTEM
  return nullptr;
}

/// For a field that serves curves of both kinds.
template <class F>
std::unique_ptr<Group> instantiate(const GroupRequest& request, const Routines& routines) {
  return request.curve.is_binary() ? instantiate<F, FieldKind::binary>(request, routines)
                                   : instantiate<F, FieldKind::prime>(request, routines);
}

}  // namespace ecbench
