#include "analysis/host/memory_limit.hpp"

#include <fstream>
#include <map>

#include "analysis/host/process.hpp"
#include "tests/support/catch.hpp"

namespace ecbench {
namespace {

/// On a machine with this /proc/self/cgroup, and these files in /sys/fs/cgroup.
std::size_t limit_with(const std::string& groups, const std::map<std::string, std::string>& files) {
  const TemporaryFolder root;
  const auto write = [&](const std::filesystem::path& name, const std::string& text) {
    std::filesystem::create_directories((root.path / name).parent_path());
    std::ofstream(root.path / name) << text << '\n';
  };
  write("proc/self/cgroup", groups);
  for (const auto& [name, text] : files) write("sys/fs/cgroup/" + name, text);
  return memory_limit(root.path);
}

TEST_CASE("the memory limit is the least on the way to the process's control group") {
  CHECK(limit_with("0::/", {{"memory.max", "1048576"}}) == 1048576);
  CHECK(limit_with("0::/job/step", {{"job/memory.max", "5000"}, {"job/step/memory.max", "max"}}) ==
        5000);
  CHECK(limit_with("0::/job", {{"job/memory.max", "5000"}, {"job/memory.high", "4000"}}) == 4000);
  CHECK(limit_with("5:cpu:/\n4:memory:/job\n0::/",
                   {{"memory/job/memory.limit_in_bytes", "7000"}}) == 7000);
  // A container's mount holds its own group, under the name that the host gives it.
  CHECK(limit_with("4:memory:/docker/1f", {{"memory/memory.limit_in_bytes", "8000"}}) == 8000);
}

TEST_CASE("a control group without a limit changes nothing") {
  const std::size_t free = limit_with("", {});
  CHECK(limit_with("0::/", {{"memory.max", "max"}}) == free);
  CHECK(limit_with("4:memory:/", {{"memory/memory.limit_in_bytes", "9223372036854771712"}}) ==
        free);
  CHECK(limit_with("0::/a", {{"b/memory.max", "5000"}}) == free);
}

}  // namespace
}  // namespace ecbench
