#pragma once

#include "analysis/cells/workload.hpp"

namespace ecbench {

#define ECBENCH_WORKLOAD(function) const Workload& function();
#include "analysis/workloads/registry.inc"
#undef ECBENCH_WORKLOAD

const std::vector<const Workload*>& workloads();

/// By its exact name; null when there is none.
const Workload* find_workload(std::string_view name);
/// In any letter case. Throws InputError.
const Workload* parse_workload(std::string_view name);

/// The one that is a multiplication of this shape, and nothing else.
const Workload* workload_of(Shape shape);

/// Those of all the workloads, each once.
const std::vector<Axis>& workload_axes();

}  // namespace ecbench
