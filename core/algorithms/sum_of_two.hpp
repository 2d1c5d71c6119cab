#pragma once

#include "core/algorithms/algorithm.hpp"

namespace ecbench {

/// kP + lQ as two multiplications and an addition. Both specs are complete and for one scalar.
class SumOfTwo final : public Method {
 public:
  SumOfTwo(const Context& context, const AlgorithmSpec& for_p, const AlgorithmSpec& for_q)
      : group_(context.group),
        first_(for_p.algorithm->method(for_p, context.for_first_point())),
        second_(for_q.algorithm->method(for_q, context.for_second_point())),
        other_(context.accumulators(Use::scratch, 1)) {}

  void recode(const Scalar& k, const Scalar& l) override {
    first_->recode(k, k);
    second_->recode(l, l);
  }

  void precompute(const Point& p) override { first_->precompute(p); }
  void check_table() const override { first_->check_table(); }

  void precompute_second(const Point& q) override {
    second_->precompute(q);
    second_->check_table();
  }

  void evaluate(Accumulator r) override {
    first_->evaluate(r);
    second_->evaluate(other_[0]);
    group_.add(r, other_[0], false);
  }

 private:
  const Group& group_;
  std::unique_ptr<Method> first_, second_;
  Points<Accumulator> other_;
};

}  // namespace ecbench
