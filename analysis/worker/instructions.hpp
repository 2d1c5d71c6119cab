// Machine instructions of one operation: from the hardware counter, or else from callgrind.
#pragma once

#include "analysis/subjects/subject.hpp"
#include "analysis/worker/worker.hpp"

namespace ecbench {

class InstructionCounter {
 public:
  /// Throws InputError, with what to install, when there is no way to count.
  static void check_available();

  /// `waiting` is called while callgrind works, and may throw.
  explicit InstructionCounter(std::function<void()> waiting) : waiting_(std::move(waiting)) {}

  struct Count {
    double each;         ///< the mean over the first inputs
    const char* source;  ///< `pmu`, or `callgrind` where that counter is absent or misses some work
  };
  /// Throws Unsupported when neither can count the cell. Nothing where callgrind lacks the cell's
  /// instructions.
  std::optional<Count> count(const Cell& cell, const Inputs& inputs);

 private:
  double count_with_callgrind(Cell cell);

  std::function<void()> waiting_;
  std::optional<TemporaryFolder> folder_;
  std::optional<Worker> worker_;
  int dumps_ = 0;
};

/// Runs the first inputs between callgrind's client requests. Returns the number of operations.
std::size_t run_under_callgrind(Subject& subject, const MeasureOptions& options);

}  // namespace ecbench
