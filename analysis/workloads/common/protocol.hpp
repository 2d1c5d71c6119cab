// What the workloads that are a step of a protocol share.
#pragma once

#include "analysis/subjects/subject.hpp"

namespace ecbench {

/// A protocol step on the cell's algorithm.
class Protocol : public Subject {
 public:
  Protocol(const Cell& cell, const Inputs& inputs, Tally* tally)
      : Subject(cell),
        curve_(inputs.curve()),
        inputs_(inputs),
        multiplier_(std::make_unique<Multiplier>(cell.workload->request(cell), tally)) {}

  [[nodiscard]] std::vector<Multiplier*> multipliers() const override {
    return {multiplier_.get()};
  }

 protected:
  const Curve& curve_;
  const Inputs& inputs_;
  std::unique_ptr<Multiplier> multiplier_;
};

/// A workload whose subjects are of the class `Step`, or `Theirs` where it takes baselines.
template <class Step, class Base = Workload, class Theirs = void>
class WorkloadOf : public Base {
 public:
  using Base::Base;

  [[nodiscard]] std::unique_ptr<Subject> subject(const Cell& cell, const Inputs& inputs,
                                                 Tally* tally) const override {
    if constexpr (!std::is_void_v<Theirs>) {
      if (cell.baseline) return std::make_unique<Theirs>(cell, inputs);
    }
    return std::make_unique<Step>(cell, inputs, tally);
  }
};

}  // namespace ecbench
