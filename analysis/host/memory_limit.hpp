#pragma once

#include <cstddef>
#include <filesystem>

namespace ecbench {

std::size_t physical_memory();

/// The least of the physical memory, `ulimit -v` and `-d`, and the limits of this process's control
/// group (version 1 or 2) and those above it. `root` holds `proc` and `sys`.
std::size_t memory_limit(const std::filesystem::path& root = "/");

/// Half of that.
std::size_t default_max_memory();

}  // namespace ecbench
