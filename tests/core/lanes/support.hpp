#pragma once

#include "core/backends/lanes.hpp"

namespace ecbench::test {

/// The lane back ends that this processor can run.
inline std::vector<LaneBackend> available_lanes() {
  std::vector<LaneBackend> all = lane_backends();
  std::erase_if(all, [](const LaneBackend& backend) { return backend.unit == nullptr; });
  return all;
}

}  // namespace ecbench::test
