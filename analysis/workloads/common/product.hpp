// What the workloads that are one multiplication share.
#pragma once

#include "analysis/subjects/subject.hpp"

namespace ecbench {

class Multiplication : public PointSubject {
 public:
  Multiplication(const Cell& cell, std::unique_ptr<Multiplier> multiplier, Shape shape,
                 std::size_t unit, const Inputs& inputs)
      : PointSubject(cell, unit),
        multiplier_(std::move(multiplier)),
        shape_(shape),
        inputs_(inputs),
        pool_(inputs.pool(shape)) {
    fold_.emplace(inputs, shape);
  }

  [[nodiscard]] bool has_set_up() const override { return has_fixed_base(shape_); }
  void set_up() override {
    if (has_fixed_base(shape_)) multiplier_->set_up(multiplier_->curve().generator);
  }

  void verify() override { fault = check_multiplier(*multiplier_, shape_, inputs_, unit_); }

  void run(std::size_t count) override {
    // The points are fewer than the scalars, and a call must not run past their end.
    const std::size_t points = inputs_.p.size();
    if (points > 0 && next_ % points + count > points) next_ += points - next_ % points;
    const std::size_t i = advance(count, inputs_.k.size());
    multiplier_->multiply(answers_.place(i, count), pool_.terms(i, count));
  }

  [[nodiscard]] std::optional<Weight> weight(std::size_t index) const override {
    return multiplier_->weight(pool_.scalars_of(index));
  }

  [[nodiscard]] std::vector<Multiplier*> multipliers() const override {
    return {multiplier_.get()};
  }

  [[nodiscard]] std::unique_ptr<Subject> worker(int index, int count) const override {
    auto other =
        std::make_unique<Multiplication>(cell_, multiplier_->worker(), shape_, unit(), inputs_);
    other->next_ = inputs_.k.size() / count * index;
    return other;
  }

 protected:
  std::unique_ptr<Multiplier> multiplier_;
  Shape shape_;
  const Inputs& inputs_;
  const TermPool& pool_;
};

/// It takes algorithms and baselines.
class ProductWorkload : public Workload {
 public:
  explicit ProductWorkload(WorkloadTraits traits) : Workload(std::move(traits)) {
    if (axes.empty()) axes = {batch_axis};
    bare = true;
    takes_any_order = takes_extensions = true;
    takes_baselines = true;
  }

  [[nodiscard]] std::unique_ptr<Subject> subject(const Cell& cell, const Inputs& inputs,
                                                 Tally* tally) const override;
};

}  // namespace ecbench
