#include "core/backends/instantiate.hpp"

namespace ecbench {

// Temporaries have the capacity's size, so three capacities keep the stack near what a field needs.
std::unique_ptr<Group> called_group(const GroupRequest& request, const Routines& routines) {
  if (request.curve.limbs <= 4) return instantiate<Field<CalledKernel<4>>>(request, routines);
  if (request.curve.limbs <= 9) return instantiate<Field<CalledKernel<9>>>(request, routines);
  return instantiate<Field<CalledKernel<max_field_limbs>>>(request, routines);
}

}  // namespace ecbench
