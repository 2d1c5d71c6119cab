// Valgrind answers `cpuid` for a processor of its own, which has no ADX and no AVX-512. Code that
// asks may then take another path than it does here.
#pragma once

#include <optional>
#include <string>

#include "analysis/leak/leak.hpp"

namespace ecbench {

/// The file name of a library that ran `cpuid` while the cell's plug-in was loaded and run: the
/// plug-in itself, or one that it brought in. Throws WorkerFault.
std::optional<std::string> library_that_asks_cpuid(const Cell& cell, const LeakProgress& progress);

}  // namespace ecbench
