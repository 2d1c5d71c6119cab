#include "analysis/measure/clock.hpp"

#include <linux/perf_event.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <ctime>

namespace ecbench {
namespace {

const HardwareCounter& core_cycles() {
  static const HardwareCounter counter(HardwareCounter::Event::cycles);
  return counter;
}

std::int64_t nanoseconds() {
  static const auto origin = std::chrono::steady_clock::now();
  return std::chrono::nanoseconds(std::chrono::steady_clock::now() - origin).count();
}

}  // namespace

HardwareCounter::HardwareCounter(Event event) {
  perf_event_attr attributes{};
  attributes.size = sizeof attributes;
  attributes.type = PERF_TYPE_HARDWARE;
  attributes.config =
      event == Event::cycles ? PERF_COUNT_HW_CPU_CYCLES : PERF_COUNT_HW_INSTRUCTIONS;
  attributes.exclude_kernel = 1;
  attributes.exclude_hv = 1;
  attributes.pinned = 1;  // never multiplexed with other events
  descriptor_ =
      static_cast<int>(syscall(SYS_perf_event_open, &attributes, 0, -1, -1, PERF_FLAG_FD_CLOEXEC));
  // Some hypervisors open a counter that never moves.
  if (descriptor_ >= 0) {
    const std::uint64_t first = read();
    works_ = read() > first;
  }
}

HardwareCounter::~HardwareCounter() {
  if (descriptor_ >= 0) close(descriptor_);
}

std::uint64_t HardwareCounter::read() const {
  std::uint64_t count = 0;
  return ::read(descriptor_, &count, sizeof count) == sizeof count ? count : 0;
}

std::uint64_t ticks() {
#if ECBENCH_HAS_ASM
  // The fences keep the work before and after the reading on their own sides of it.
  std::uint32_t low, high;
  asm volatile("lfence; rdtsc; lfence" : "=a"(low), "=d"(high) : : "memory");
  return std::uint64_t{high} << 32 | low;
#else
  return nanoseconds();
#endif
}

double now() { return static_cast<double>(nanoseconds()) * 1e-9; }

Stopwatch::Usage Stopwatch::usage() {
  rusage switches{};
  getrusage(RUSAGE_THREAD, &switches);
  timespec time{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return {switches.ru_nvcsw, switches.ru_nivcsw,
          static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) * 1e-9};
}

Stopwatch::Stopwatch()
    : usage_(usage()),
      cycles_(core_cycles().works() ? core_cycles().read() : 0),
      seconds_(now()),
      ticks_(ticks()) {}

Elapsed Stopwatch::elapsed() const {
  const auto passed = static_cast<double>(ticks() - ticks_);
  const double seconds = now() - seconds_;
  const auto cycles =
      static_cast<double>(core_cycles().works() ? core_cycles().read() - cycles_ : 0);
  const Usage after = usage();
  // Code that sleeps or waits of its own accord is charged for all of that time.
  const bool preempted = after.preemptions > usage_.preemptions && after.waits == usage_.waits;
  const double ran = after.seconds - usage_.seconds;
  const double own = preempted && ran > 0 ? std::min(ran / seconds, 1.0) : 1;
  return {core_cycles().works() ? cycles : own * passed, passed, own * seconds, preempted};
}

const char* cycle_source() {
  if (core_cycles().works()) return "pmu";
  return ECBENCH_HAS_ASM ? "tsc" : "monotonic-ns";
}

}  // namespace ecbench
