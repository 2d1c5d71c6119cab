// One cell on its way to a row.
#pragma once

#include "analysis/figures/rows.hpp"
#include "analysis/host/clock.hpp"

namespace ecbench {

class Trial {
 public:
  /// Plans the cell, which must outlive this.
  explicit Trial(const Cell& planned);

  [[nodiscard]] bool ok() const { return status_ == Status::ok; }
  /// Replaces the row by one with no figures.
  void give_up(Status status, const std::string& reason);
  /// Runs `work`, and gives up when it throws Unsupported or CheckFailed, or finds a
  /// fault.
  void attempt(const std::function<void()>& work);

  /// Makes the subject and sets it up, unless it is alive. The first time, it also checks the cell
  /// against the reference, and sets every figure that does not come from the rounds.
  void awaken(const Inputs& inputs);
  void release();

  /// While it is awake.
  [[nodiscard]] Contender contender() const {
    return {subject_.get(), call_seconds_, first_set_up_.seconds};
  }
  /// A rough figure, once it has been awake.
  [[nodiscard]] double operation_seconds() const { return operation_seconds_; }

  /// Checks the answers of the rounds, takes their samples, and times the threads.
  void record(Timings timings);

  const Cell* cell;
  std::string contest;
  Row row;
  std::size_t bytes = 0;  ///< held while it is awake
  bool settled = false;   ///< its row is handed over, or is not wanted

 private:
  void revive(const Inputs& inputs);
  void examine(const Inputs& inputs);

  Status status_ = Status::ok;
  std::unique_ptr<Subject> subject_;
  bool examined_ = false;
  Elapsed first_set_up_;
  double call_seconds_ = 0;
  double operation_seconds_ = 0;
};

}  // namespace ecbench
