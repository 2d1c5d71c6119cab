#include "cli/mul/calculator.hpp"

#include <algorithm>

namespace ecbench {

Calculator::Calculator(Request request)
    : request_(std::move(request)),
      joint_(made_for(request_.algorithm).terms == 2),
      waiting_(request_.curve->order_bits),
      products_(request_.curve->limbs) {
  Request trial = request_;
  trial.shape = made_for(trial.algorithm);
  if (!has_fixed_base(trial.shape)) trial.batch = 1;
  plan(trial);
}

Shape Calculator::shape_of(const Sum& sum) const {
  return {sum.has_second || joint_ ? 2U : 1U, sum.on_generator ? 1U : 0U};
}

void Calculator::expect(const Sum& sum, std::size_t count) {
  slots_[shape_of(sum)].expected_uses += count;
}

Multiplier& Calculator::multiplier(Shape shape, std::size_t uses) {
  // Replanning at each such growth keeps the tables that are thrown away a small part of the work.
  constexpr std::size_t growth = 8;
  Slot& slot = slots_[shape];
  slot.uses += uses;
  const bool adapts = request_.algorithm.is_auto() && has_fixed_base(shape);
  if (slot.multiplier && (!adapts || slot.uses <= growth * slot.planned_uses)) {
    return *slot.multiplier;
  }
  Request request = request_;
  request.shape = shape;
  request.uses = slot.planned_uses = std::max(slot.uses, slot.expected_uses);
  if (!has_fixed_base(shape)) request.batch = 1;
  if (!slot.multiplier ||
      plan(request).algorithm.text() != slot.multiplier->plan().algorithm.text()) {
    slot.multiplier.reset();
    slot.multiplier = std::make_unique<Multiplier>(request);
    if (has_fixed_base(shape)) slot.multiplier->set_up(request_.curve->generator);
  }
  return *slot.multiplier;
}

void Calculator::append(std::string& text, const Point& p) const {
  append_point(text, *request_.curve, p);
  text += '\n';
}

void Calculator::add(const Sum& sum, std::string& text) {
  const Shape shape = shape_of(sum);
  if (shape == Shape::fixed_base) {
    waiting_.push_back(sum.k[0]);
    if (waiting_.size() == request_.batch) flush(text);
    return;
  }
  flush(text);
  // An algorithm of two scalars takes kP as kP + 0G.
  const Sum& full =
      joint_ && !sum.has_second ? Sum{{sum.k[0]}, {sum.p[0], request_.curve->generator}} : sum;
  Point product;
  multiplier(shape, 1).multiply(product,
                                {full.k, PointsIn(full.p).slice(shape.fixed, shape.fresh())});
  append(text, product);
}

void Calculator::flush(std::string& text) {
  if (waiting_.empty()) return;
  products_.resize(waiting_.size());
  multiplier(Shape::fixed_base, waiting_.size()).multiply(products_, {waiting_});
  waiting_.clear();
  for (std::size_t i = 0; i < products_.size(); ++i) append(text, products_.value(i));
}

}  // namespace ecbench
