#include "analysis/measure/subject.hpp"

#include <algorithm>

#include "analysis/measure/baseline_subject.hpp"
#include "analysis/measure/isolation.hpp"
#include "analysis/measure/protocol_subject.hpp"
#include "core/base/errors.hpp"

namespace ecbench {
namespace {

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

/// The digits are checked by the points that they give.
class RecodingAlone final : public Multiplication {
 public:
  using Multiplication::Multiplication;

  [[nodiscard]] std::size_t unit() const override { return 16; }
  [[nodiscard]] bool has_set_up() const override { return false; }
  void set_up() override {}

  void verify() override {
    Multiplication::set_up();
    Multiplication::verify();
  }

  void run(std::size_t count) override {
    for (std::size_t done = 0; done < count; ++done) {
      const std::size_t i = advance(1, inputs_.l.size());
      multiplier_->recode(pool_.scalars_of(i));
    }
  }

  [[nodiscard]] std::vector<Multiplier*> multipliers() const override { return {}; }
  [[nodiscard]] std::unique_ptr<Subject> worker(int, int) const override { return nullptr; }

 private:
  [[nodiscard]] std::size_t answer_bytes() const override { return 0; }
  void drain_answers(std::size_t /*room*/) override {}
};

class PrimitiveSubject final : public Subject {
 public:
  PrimitiveSubject(const Cell& cell, Tally* tally)
      : Subject(cell), primitive_(make_primitive(cell, tally)) {}

  [[nodiscard]] std::size_t unit() const override { return 256; }
  void verify() override {
    if (!primitive_->verify()) fault = "the result differs from the reference's";
  }
  void run(std::size_t count) override { primitive_->run(count); }

 private:
  std::unique_ptr<Primitive> primitive_;
};

}  // namespace

void Subject::keep(std::size_t operations) {
  blame(&cell_);
  drain_answers(operations);
}

std::size_t Subject::most_kept() const {
  if (answer_bytes() == 0) return unit() << 30;
  return std::max<std::size_t>((std::size_t{1} << 20) / answer_bytes() / unit(), 1) * unit();
}

void Subject::conclude() {
  keep(0);
  if (fault.empty() && fold_) fault = fold_->fault();
}

void Subject::run_many(std::size_t operations) {
  const std::size_t most = unit();
  for (; operations > most; operations -= most) run(most);
  run(operations);
}

void Subject::run_from_start(std::size_t operations) {
  prepare(operations);
  rewind();
  run_many(operations);
}

Request request_for(const Cell& cell) {
  if (!can_run(cell.algorithm, cell.workload)) {
    throw Unsupported("a two-scalar algorithm, on a workload with one scalar");
  }
  Request request{cell.curve, cell.algorithm, cell.coordinates, cell.backend};
  request.shape = info(cell.workload).shape.value_or(made_for(cell.algorithm));
  request.batch = cell.batch;
  request.memory_limit = cell.options->max_memory;
  if (is_elgamal(cell.workload)) {
    const std::size_t blocks = message_blocks(cell);
    if (blocks * (2 * sizeof(Point) + 2 * sizeof(Scalar)) > request.memory_limit) {
      throw Unsupported("the ciphertext is over the memory limit");
    }
    if (cell.workload == Workload::elgamal_encrypt) {
      request.batch = std::max<std::size_t>(blocks, 1);
      request.memory_limit /= 2;  // for each of the two tables
    }
  }
  return request;
}

std::unique_ptr<Primitive> make_primitive(const Cell& cell, Tally* tally) {
  const PrimitiveRequest request{cell.curve,   cell.operation,     cell.coordinates,
                                 cell.backend, cell.options->seed, tally};
  return cell.workload == Workload::field ? make_field_primitive(request)
                                          : make_point_primitive(request);
}

std::unique_ptr<Subject> make_subject(const Cell& cell, const Inputs& inputs, Tally* tally) {
  if (cell.baseline) return make_baseline_subject(cell, inputs);
  if (is_primitive(cell.workload)) return std::make_unique<PrimitiveSubject>(cell, tally);
  if (!is_multiplication(cell.workload) && cell.workload != Workload::recode) {
    return make_protocol_subject(cell, inputs, tally);
  }
  const Request request = request_for(cell);
  auto multiplier = std::make_unique<Multiplier>(request, tally);
  if (cell.workload == Workload::recode) {
    return std::make_unique<RecodingAlone>(cell, std::move(multiplier), request.shape, 1, inputs);
  }
  const std::size_t unit = std::min({cell.batch, multiplier->plan().together, Inputs::longest_run});
  return std::make_unique<Multiplication>(cell, std::move(multiplier), request.shape, unit, inputs);
}

std::string check_multiplier(Multiplier& multiplier, Shape shape, const Inputs& inputs,
                             std::size_t unit) {
  const auto checks = inputs.checks(shape);
  std::vector<Point> out(unit);
  for (std::size_t first = 0; first < checks->size(); first += unit) {
    const auto check = [&](std::size_t i) -> auto& {
      return (*checks)[(first + i) % checks->size()];
    };
    TermPool pool(multiplier.curve(), shape);
    for (std::size_t i = 0; i < unit; ++i) pool.add(check(i));
    multiplier.multiply(out, pool.terms(0, unit));
    for (std::size_t i = 0; i < unit; ++i) {
      if (out[i] != check(i).expected) return wrong_point(check(i), shape);
    }
  }
  return {};
}

}  // namespace ecbench
