#pragma once

#include <algorithm>

#include "analysis/subjects/baseline_subject.hpp"

namespace ecbench {

/// A baseline that verifies signatures. Those of the pool are all good.
class BaselineVerifier : public BaselineSubject {
 protected:
  BaselineVerifier(const Cell& cell, const Inputs& inputs)
      : BaselineSubject(cell, inputs, task_of(cell), 1) {}

  [[nodiscard]] virtual std::vector<BaselineInput> forgeries() const = 0;

 private:
  void take(std::size_t /*i*/, std::span<const std::uint8_t> answer) final {
    if (answer[0] != 1) fault = "a good signature was refused";
  }

  /// To decline a forgery is to refuse it.
  void check() final {
    for (std::size_t i = 0; i < std::min(Inputs::checked, pool_size()); ++i) {
      if (const auto answer = ask(input(i), false)) take(i, *answer);
    }
    for (BaselineInput& forgery : forgeries()) {
      const auto answer = ask(std::move(forgery), true);
      if (answer && answer->front() != 0) fault = "a bad signature was accepted";
    }
  }
};

}  // namespace ecbench
