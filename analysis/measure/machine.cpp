#include "analysis/measure/machine.hpp"

#include <sys/utsname.h>

#include <fstream>
#include <thread>

#include "analysis/baselines/baseline.hpp"
#include "analysis/host/clock.hpp"
#include "analysis/host/memory_limit.hpp"
#include "core/base/cpu.hpp"

namespace ecbench {
namespace {

/// What follows `key` and a colon in /proc/cpuinfo.
std::optional<std::string> cpu_info(std::string_view key) {
  std::ifstream file("/proc/cpuinfo");
  for (std::string line; std::getline(file, line);) {
    const std::size_t colon = line.find(": ");
    if (line.starts_with(key) && colon != std::string::npos) return line.substr(colon + 2);
  }
  return std::nullopt;
}

Value first_line(const char* path) {
  std::string line;
  std::ifstream file(path);
  return std::getline(file, line) ? Value(line) : Value();
}

List features() {
  List names;
  if (cpu_features().bmi2) names.emplace_back("bmi2");
  if (cpu_features().adx) names.emplace_back("adx");
  if (cpu_features().pclmul) names.emplace_back("pclmulqdq");
  if (cpu_features().avx2) names.emplace_back("avx2");
  if (cpu_features().ifma) names.emplace_back("avx512ifma");
  return names;
}

}  // namespace

Record machine_record() {
  utsname system{};
  uname(&system);
  Record versions;
  for (const BaselinePtr& baseline : builtin_baselines()) {
    versions.set(baseline->name, baseline->version.empty() ? Value() : Value(baseline->version));
  }
  Record machine;
  machine.set("cpu", cpu_info("model name").value_or(system.machine))
      .set("architecture", system.machine)
      .set("features", features())
      .set("cores", std::thread::hardware_concurrency())
      .set("memory_bytes", physical_memory())
      .set("system", std::string(system.sysname) + " " + system.release)
      .set("hypervisor", cpu_info("flags").value_or("").find("hypervisor") != std::string::npos)
      .set("governor", first_line("/sys/devices/system/cpu/cpu0/cpufreq/scaling_governor"))
      .set("huge_pages", first_line("/sys/kernel/mm/transparent_hugepage/enabled"))
      .set("cycle_source", cycle_source())
      .set("baselines", versions);
  return machine;
}

}  // namespace ecbench
