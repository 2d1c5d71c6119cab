#pragma once

#include "analysis/targets/processor.hpp"
#include "core/engine/target.hpp"

namespace ecbench {

std::unique_ptr<const Target> emulated_target(Processor processor);

}  // namespace ecbench
