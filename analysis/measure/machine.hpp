#pragma once

#include "analysis/result/row.hpp"

namespace ecbench {

/// The `machine` of a result file: processor, features, clock and the versions of the baselines.
Record machine_record();

}  // namespace ecbench
