#pragma once

#include "core/engine/target.hpp"

namespace ecbench {

/// Compiles each cell for Thumb-2, and runs it in `ecbench-cortex-m4`.
const Target& cortex_m4_target();

}  // namespace ecbench
