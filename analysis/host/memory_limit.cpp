#include "analysis/host/memory_limit.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>

namespace ecbench {
namespace {

/// A container sees its own group at the mount point, so every level of `group` is tried.
std::size_t least_in(std::filesystem::path folder, const std::filesystem::path& group,
                     const char* file) {
  std::size_t least = SIZE_MAX;
  for (const std::filesystem::path& level : group) {
    folder /= level.relative_path();
    // The word `max`, like a missing file, is no number.
    if (std::size_t bytes = 0; std::ifstream(folder / file) >> bytes)
      least = std::min(least, bytes);
  }
  return least;
}

}  // namespace

std::size_t physical_memory() {
  return static_cast<std::size_t>(sysconf(_SC_PHYS_PAGES)) * sysconf(_SC_PAGESIZE);
}

std::size_t memory_limit(const std::filesystem::path& root) {
  std::size_t least = physical_memory();
  for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) {
    if (rlimit limit{}; getrlimit(resource, &limit) == 0) {
      least = std::min<std::size_t>(least, limit.rlim_cur);
    }
  }
  // Each line is NUMBER:CONTROLLERS:GROUP, and version 2 lists no controllers; see cgroups(7).
  const std::filesystem::path mounts = root / "sys/fs/cgroup";
  std::ifstream lines(root / "proc/self/cgroup");
  for (std::string number, controllers, group; std::getline(lines, number, ':') &&
                                               std::getline(lines, controllers, ':') &&
                                               std::getline(lines, group);) {
    if (controllers.empty()) {
      least = std::min(
          {least, least_in(mounts, group, "memory.max"), least_in(mounts, group, "memory.high")});
    } else if (controllers.find("memory") != std::string::npos) {
      least = std::min(least, least_in(mounts / controllers, group, "memory.limit_in_bytes"));
    }
  }
  return least;
}

std::size_t default_max_memory() {
  static const std::size_t half = memory_limit() / 2;
  return half;
}

}  // namespace ecbench
