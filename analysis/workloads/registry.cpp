#include "analysis/workloads/registry.hpp"

#include <algorithm>

#include "core/base/names.hpp"

namespace ecbench {

const std::vector<const Workload*>& workloads() {
  static const std::vector<const Workload*> all = {
#define ECBENCH_WORKLOAD(function) &function(),
#include "analysis/workloads/registry.inc"
#undef ECBENCH_WORKLOAD
  };
  return all;
}

const Workload* find_workload(std::string_view name) {
  const auto found = std::ranges::find(workloads(), name, &Workload::name);
  return found != workloads().end() ? *found : nullptr;
}

const Workload* parse_workload(std::string_view name) {
  std::vector<std::string> names;
  for (const Workload* workload : workloads()) names.push_back(workload->name);
  return find_workload(match_name("workload", name, names));
}

const Workload* workload_of(Shape shape) {
  return *std::ranges::find_if(workloads(), [&](const Workload* workload) {
    return workload->bare && workload->shape == shape;
  });
}

const std::vector<Axis>& workload_axes() {
  static const std::vector<Axis> all = [] {
    std::vector<Axis> axes;
    for (const Workload* workload : workloads()) {
      for (const Axis& axis : workload->axes) {
        const auto same = [&](const Axis& other) { return other.field == axis.field; };
        if (std::ranges::none_of(axes, same)) axes.push_back(axis);
      }
    }
    return axes;
  }();
  return all;
}

}  // namespace ecbench
