// Sums of many terms, over fresh points or fixed ones.
#include "analysis/subjects/baseline_subject.hpp"
#include "analysis/workloads/common/sum_pool.hpp"
#include "core/curve/reference.hpp"

namespace ecbench {
namespace {

constexpr std::size_t checked_sums = 4;

/// A share of each sum of the pool. Its latest answer waits in `result`.
class PartialSum : public Subject {
 public:
  PartialSum(const Cell& cell, const Inputs& inputs, Tally* tally, Share share)
      : Subject(cell),
        pool_(inputs.derived<SumPool>(cell)),
        share_(share),
        multiplier_(std::make_unique<Multiplier>(request_for(cell, share), tally)) {}

  [[nodiscard]] bool has_set_up() const override { return pool_.bases(share_).size > 0; }
  void set_up() override {
    if (has_set_up()) multiplier_->set_up(pool_.bases(share_));
  }
  void verify() override {}
  void run(std::size_t /*count*/) override {
    multiplier_->multiply(result, pool_.terms(advance(1, pool_.size()), share_));
  }

  Point result;

 protected:
  const SumPool& pool_;
  Share share_;
  std::unique_ptr<Multiplier> multiplier_;
};

class SharedSum final : public Shared<PartialSum> {
 public:
  SharedSum(const Cell& cell, const Inputs& inputs, int threads)
      : Shared(cell, inputs, threads),
        curve_(inputs.curve()),
        pool_(inputs.derived<SumPool>(cell)) {
    fold_.emplace(inputs, pool_.sums());
  }

  void run(std::size_t count) override {
    Shared::run(count);
    Point sum;
    for (const auto& part : parts_) sum = reference::add(curve_, sum, part->result);
    answers_.place(advance(1, pool_.size()))[0] = sum;
  }

 private:
  [[nodiscard]] std::size_t answer_bytes() const override { return answers_.bytes_each(); }
  void drain_answers(std::size_t room) override {
    Shared::drain_answers(room);
    answers_.drain(room, [&](std::size_t i, std::span<Point> out) { fold_->add(i, out[0]); });
  }

  const Curve& curve_;
  const SumPool& pool_;
  Answers<Point> answers_{1, 1};
};

class Sum final : public PartialSum {
 public:
  Sum(const Cell& cell, const Inputs& inputs, Tally* tally)
      : PartialSum(cell, inputs, tally, {0, terms_of(cell)}), inputs_(inputs) {
    fold_.emplace(inputs, pool_.sums());
  }

  [[nodiscard]] std::size_t operations_for(std::size_t samples) const override {
    return std::min(samples, pool_.size());
  }

  void verify() override {
    for (const EdgeSum& edge : pool_.edges) {
      multiplier_->multiply(result, {edge.scalars, edge.points});
      if (result != edge.expected) fault = "wrong sum " + edge.what;
    }
    const std::size_t operations = operations_for(checked_sums);
    keep(operations);
    run_from_start(operations);
    conclude();
  }

  void run(std::size_t /*count*/) override {
    const std::size_t i = advance(1, pool_.size());
    multiplier_->multiply(answers_.place(i), pool_.terms(i, share_));
  }

  [[nodiscard]] std::optional<Weight> weight(std::size_t index) const override {
    return multiplier_->weight(pool_.terms(index, share_).scalars);
  }
  [[nodiscard]] std::vector<Multiplier*> multipliers() const override {
    return {multiplier_.get()};
  }
  [[nodiscard]] std::unique_ptr<Subject> shared_by(int threads) const override {
    return std::make_unique<SharedSum>(cell_, inputs_, threads);
  }

 private:
  [[nodiscard]] std::size_t answer_bytes() const override { return answers_.bytes_each(); }
  void drain_answers(std::size_t room) override {
    answers_.drain(room, [&](std::size_t i, std::span<Point> out) { fold_->add(i, out[0]); });
  }

  const Inputs& inputs_;
  Answers<Point> answers_{1, 1};
};

class BaselineSum final : public BaselineSubject {
 public:
  BaselineSum(const Cell& cell, const Inputs& inputs, const SumPool& pool)
      : BaselineSubject(cell, inputs, with_bases(task_of(cell), pool)), pool_(pool) {
    fold_.emplace(inputs, pool.sums());
  }

 private:
  static BaselineTask with_bases(BaselineTask task, const SumPool& pool) {
    task.bases = pool.bases(pool.whole());
    return task;
  }

  [[nodiscard]] BaselineInput question(const Terms& terms) const {
    return {session_.encode(terms.scalars), session_.encode(terms.points)};
  }

  [[nodiscard]] std::size_t pool_size() const override { return pool_.size(); }
  [[nodiscard]] BaselineInput input(std::size_t i) const override {
    return question(pool_.terms(i, pool_.whole()));
  }

  void take(std::size_t i, std::span<const std::uint8_t> answer) override {
    if (const auto sum = session_.decode(answer)) {
      fold_->add(i, *sum);
    } else {
      fault = pool_.sums().fault(i);
    }
  }

  void check() override {
    for (const EdgeSum& edge : pool_.edges) {
      const auto answer = ask(question({edge.scalars, edge.points}), true);
      if (answer && *answer != session_.encode(edge.expected)) fault = "wrong sum " + edge.what;
    }
    for (std::size_t i = 0; i < std::min(checked_sums, pool_.size()); ++i) {
      if (const auto answer = ask(input(i), false)) take(i, *answer);
    }
    conclude();
  }

  const SumPool& pool_;
};

class SumWorkload final : public ManyTermsWorkload {
 public:
  static constexpr std::size_t default_terms = 256;

  explicit SumWorkload(WorkloadTraits traits)
      : ManyTermsWorkload(std::move(traits), default_terms) {
    takes_baselines = true;
  }

  [[nodiscard]] Shape shape_for(std::size_t terms) const override {
    return {terms, has_fixed_base(*shape) ? terms : 0};
  }

  [[nodiscard]] BaselineTask baseline_task(const Cell& cell) const override {
    // A sum's terms are kept as bytes, and again in the library's own types.
    check_memory(cell, terms_of(cell) * 8 * cell.curve->field_bytes());
    return {cell.curve, name, terms_of(cell)};
  }

  [[nodiscard]] std::unique_ptr<Subject> subject(const Cell& cell, const Inputs& inputs,
                                                 Tally* tally) const override {
    if (cell.baseline)
      return std::make_unique<BaselineSum>(cell, inputs, inputs.derived<SumPool>(cell));
    return std::make_unique<Sum>(cell, inputs, tally);
  }
};

}  // namespace

const Workload& multi_scalar_workload() {
  static const SumWorkload workload({.name = "multi-scalar",
                                     .description = "k1 P1 + ... + kn Pn, for fresh points",
                                     .shape = Shape{Shape::most_terms, 0}});
  return workload;
}

const Workload& fixed_multi_scalar_workload() {
  static const SumWorkload workload(
      {.name = "fixed-multi-scalar",
       .description = "k1 P1 + ... + kn Pn, for fixed points whose tables are built once",
       .shape = Shape{Shape::most_terms, Shape::most_terms}});
  return workload;
}

}  // namespace ecbench
