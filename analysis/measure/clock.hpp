// Cycle, tick and instruction counters.
#pragma once

#include <cstdint>

namespace ecbench {

/// A hardware event of the thread that opens it, in user space only.
class HardwareCounter {
 public:
  enum class Event { cycles, instructions };

  explicit HardwareCounter(Event event);
  HardwareCounter(const HardwareCounter&) = delete;
  HardwareCounter& operator=(const HardwareCounter&) = delete;
  ~HardwareCounter();

  /// False in most virtual machines, and where `perf_event_paranoid` forbids it.
  [[nodiscard]] bool works() const { return works_; }
  [[nodiscard]] std::uint64_t read() const;

 private:
  int descriptor_;
  bool works_ = false;
};

/// The cheapest clock: the time-stamp counter on x86-64, and nanoseconds elsewhere.
std::uint64_t ticks();

/// Seconds on a monotonic clock.
double now();

/// What passed on each clock. Time that the scheduler gave to another process is left out of
/// `cycles` and `seconds`; otherwise a busy machine would slow long calls more than short ones.
struct Elapsed {
  double cycles = 0;
  double ticks = 0;
  double seconds = 0;
  bool preempted = false;
};

/// Starts when it is made. For the one thread that measures.
class Stopwatch {
 public:
  Stopwatch();
  [[nodiscard]] Elapsed elapsed() const;

 private:
  struct Usage {
    long waits, preemptions;
    double seconds;
  };
  static Usage usage();

  Usage usage_;
  std::uint64_t cycles_;
  double seconds_;
  std::uint64_t ticks_;
};

/// What `Elapsed::cycles` counts: `pmu`, `tsc` or `monotonic-ns`.
const char* cycle_source();

}  // namespace ecbench
