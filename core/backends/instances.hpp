#pragma once

#include <typeindex>

#include "core/curve/form.hpp"

namespace ecbench {

/// The group of the requested one of `Systems`, over the field F.
template <class Systems, class F>
GroupPtr instantiate(const GroupRequest& request);

/// The same with the request's routines inlined; null unless inlined.inc lists them.
GroupPtr inlined_group(std::type_index pointer_to_systems, const GroupRequest& request);

}  // namespace ecbench
