// What the workloads that are one multiplication share.
#pragma once

#include "analysis/subjects/subject.hpp"

namespace ecbench {

class Multiplication : public Subject {
 public:
  Multiplication(const Cell& cell, std::unique_ptr<Multiplier> multiplier, Shape shape,
                 std::size_t unit, const Inputs& inputs)
      : Subject(cell),
        multiplier_(std::move(multiplier)),
        shape_(shape),
        inputs_(inputs),
        pool_(inputs.pool(shape)),
        unit_(unit),
        answers_(1, unit) {
    fold_.emplace(inputs, shape);
  }

  [[nodiscard]] std::size_t unit() const override { return unit_; }

  /// Whole runs, since their scalars share inversions.
  [[nodiscard]] std::size_t operations_for(std::size_t samples) const override {
    return (samples + unit_ - 1) / unit_ * unit_;
  }

  [[nodiscard]] bool has_set_up() const override { return has_fixed_base(shape_); }
  void set_up() override {
    if (has_fixed_base(shape_)) multiplier_->set_up(multiplier_->curve().generator);
  }

  void verify() override { fault = check_multiplier(*multiplier_, shape_, inputs_, unit_); }

  void run(std::size_t count) override {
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
  [[nodiscard]] std::size_t answer_bytes() const override { return answers_.bytes_each(); }
  void drain_answers(std::size_t room) override {
    answers_.drain(room, [&](std::size_t i, std::span<Point> out) { fold_->add(i, out[0]); });
  }

  std::unique_ptr<Multiplier> multiplier_;
  Shape shape_;
  const Inputs& inputs_;
  const TermPool& pool_;
  std::size_t unit_;
  Answers<Point> answers_;
};

/// It takes algorithms and baselines.
class ProductWorkload : public Workload {
 public:
  explicit ProductWorkload(WorkloadTraits traits) : Workload(std::move(traits)) {
    bare = true;
    takes_baselines = true;
  }

  [[nodiscard]] std::unique_ptr<Subject> subject(const Cell& cell, const Inputs& inputs,
                                                 Tally* tally) const override;
};

}  // namespace ecbench
