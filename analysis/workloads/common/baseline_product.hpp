#pragma once

#include "analysis/subjects/baseline_subject.hpp"

namespace ecbench {

/// A baseline on one of the four multiplications.
class BaselineProduct final : public BaselineSubject {
 public:
  BaselineProduct(const Cell& cell, const Inputs& inputs)
      : BaselineSubject(cell, inputs, task_of(cell)), shape_(*cell.workload->shape) {
    fold_.emplace(inputs, shape_);
  }

 private:
  [[nodiscard]] BaselineInput question(const Check& terms) const {
    return {session_.encode(terms.k), session_.encode(terms.p), session_.encode(terms.l),
            session_.encode(terms.q)};
  }

  [[nodiscard]] std::size_t pool_size() const override { return inputs_.k.size(); }
  [[nodiscard]] BaselineInput input(std::size_t i) const override {
    return question(inputs_.product(shape_, i));
  }

  void take(std::size_t i, std::span<const std::uint8_t> answer) override {
    if (const auto product = session_.decode(answer)) {
      fold_->add(i, *product);
    } else {
      fault = wrong_point(inputs_.product(shape_, i), shape_);
    }
  }

  void check() override {
    const auto checks = inputs_.checks(shape_);
    for (const Check& one : *checks) {
      const auto answer = ask(question(one), one.edge);
      if (answer && *answer != session_.encode(one.expected)) fault = wrong_point(one, shape_);
    }
  }

  Shape shape_;
};

}  // namespace ecbench
