#include "core/backends/instantiate.hpp"

namespace ecbench {

std::unique_ptr<Group> counting_group(const GroupRequest& request, const Routines& routines) {
  return instantiate<CountingField>(request, routines);
}

}  // namespace ecbench
