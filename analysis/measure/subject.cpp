#include "analysis/measure/subject.hpp"

#include <algorithm>

#include "analysis/measure/baseline_subject.hpp"
#include "analysis/measure/protocol_subject.hpp"
#include "core/base/errors.hpp"

namespace ecbench {
namespace {

class Multiplication : public Subject {
 public:
  Multiplication(std::unique_ptr<Multiplier> multiplier, Shape shape, std::size_t unit,
                 const Inputs& inputs)
      : multiplier_(std::move(multiplier)), shape_(shape), inputs_(inputs), out_(unit) {}

  [[nodiscard]] std::size_t unit() const override { return out_.size(); }

  /// Whole runs, since their scalars share inversions.
  [[nodiscard]] std::size_t operations_for(std::size_t samples) const override {
    return (samples + out_.size() - 1) / out_.size() * out_.size();
  }

  [[nodiscard]] bool has_set_up() const override { return has_fixed_base(shape_); }
  void set_up() override {
    if (has_fixed_base(shape_)) multiplier_->set_up(multiplier_->curve().generator);
  }

  void verify() override { fault = check_multiplier(*multiplier_, shape_, inputs_, out_.size()); }

  void run(std::size_t count) override {
    const std::size_t i = advance(count, inputs_.k.size());
    if (shape_ == Shape::fixed_base) {
      multiplier_->multiply({out_.data(), count}, {&inputs_.k[i], count});
    } else {
      const std::size_t j = i % inputs_.l.size();
      multiply(*multiplier_, shape_, out_[0], inputs_.k[i], inputs_.p[j], inputs_.l[j],
               inputs_.q[j]);
    }
  }

  [[nodiscard]] std::optional<Weight> weight(std::size_t index) const override {
    return multiplier_->weight(inputs_.k[index],
                               scalar_count(shape_) == 2 ? inputs_.l[index] : Scalar{});
  }

  [[nodiscard]] std::vector<Multiplier*> multipliers() const override {
    return {multiplier_.get()};
  }

  [[nodiscard]] std::unique_ptr<Subject> worker(int index, int count) const override {
    auto other = std::make_unique<Multiplication>(multiplier_->worker(), shape_, unit(), inputs_);
    other->next_ = inputs_.k.size() / count * index;
    return other;
  }

 protected:
  std::unique_ptr<Multiplier> multiplier_;
  Shape shape_;
  const Inputs& inputs_;
  std::vector<Point> out_;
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
      multiplier_->recode(inputs_.k[i], inputs_.l[i]);
    }
  }

  [[nodiscard]] std::vector<Multiplier*> multipliers() const override { return {}; }
  [[nodiscard]] std::unique_ptr<Subject> worker(int, int) const override { return nullptr; }
};

class PrimitiveSubject final : public Subject {
 public:
  PrimitiveSubject(const Cell& cell, Tally* tally) : primitive_(make_primitive(cell, tally)) {}

  [[nodiscard]] std::size_t unit() const override { return 256; }
  void verify() override {
    if (!primitive_->verify()) fault = "the result differs from the reference's";
  }
  void run(std::size_t count) override { primitive_->run(count); }

 private:
  std::unique_ptr<Primitive> primitive_;
};

}  // namespace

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
    return std::make_unique<RecodingAlone>(std::move(multiplier), request.shape, 1, inputs);
  }
  const std::size_t unit = std::min({cell.batch, multiplier->plan().together, Inputs::longest_run});
  return std::make_unique<Multiplication>(std::move(multiplier), request.shape, unit, inputs);
}

void multiply(Multiplier& multiplier, Shape shape, Point& out, const Scalar& k, const Point& p,
              const Scalar& l, const Point& q) {
  switch (shape) {
    case Shape::variable_base:
      return multiplier.multiply(out, k, p);
    case Shape::fixed_base:
      return multiplier.multiply({&out, 1}, {&k, 1});
    case Shape::double_scalar:
      return multiplier.multiply(out, k, p, l, q);
    case Shape::fixed_double_scalar:
      return multiplier.multiply(out, k, l, q);
  }
}

std::string check_multiplier(Multiplier& multiplier, Shape shape, const Inputs& inputs,
                             std::size_t unit) {
  const auto checks = inputs.checks(shape);
  std::vector<Scalar> scalars(unit);
  std::vector<Point> out(unit);
  for (std::size_t first = 0; first < checks->size(); first += unit) {
    const auto check = [&](std::size_t i) -> auto& {
      return (*checks)[(first + i) % checks->size()];
    };
    if (shape == Shape::fixed_base) {
      for (std::size_t i = 0; i < unit; ++i) scalars[i] = check(i).k;
      multiplier.multiply(out, scalars);
    } else {
      multiply(multiplier, shape, out[0], check(0).k, check(0).p, check(0).l, check(0).q);
    }
    for (std::size_t i = 0; i < unit; ++i) {
      if (out[i] != check(i).expected) return wrong_point(check(i), shape);
    }
  }
  return {};
}

std::string wrong_point(const Check& check, Shape shape) {
  std::string text = "wrong point for k = " + to_hex(to_integer(check.k));
  if (scalar_count(shape) == 2) text += ", l = " + to_hex(to_integer(check.l));
  if (check.p.is_infinity()) text += ", with P at infinity";
  if (scalar_count(shape) == 2 && check.q.is_infinity()) text += ", with Q at infinity";
  if (scalar_count(shape) == 2 && check.q.x == check.p.x) text += ", with Q = P or -P";
  return text;
}

}  // namespace ecbench
