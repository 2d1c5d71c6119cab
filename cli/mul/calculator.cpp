#include "cli/mul/calculator.hpp"

#include <algorithm>

namespace ecbench {

Calculator::Calculator(Request request)
    : request_(std::move(request)), joint_(scalar_count(made_for(request_.algorithm)) == 2) {
  Request trial = request_;
  trial.shape = made_for(trial.algorithm);
  if (!has_fixed_base(trial.shape)) trial.batch = 1;
  plan(trial);
}

Shape Calculator::shape_of(const Terms& terms) const {
  if (terms.has_second || joint_) {
    return terms.on_generator ? Shape::fixed_double_scalar : Shape::double_scalar;
  }
  return terms.on_generator ? Shape::fixed_base : Shape::variable_base;
}

void Calculator::expect(const Terms& terms, std::size_t count) {
  slots_[static_cast<int>(shape_of(terms))].expected_uses += count;
}

Multiplier& Calculator::multiplier(Shape shape, std::size_t uses) {
  // Replanning at each such growth keeps the tables that are thrown away a small part of the work.
  constexpr std::size_t growth = 8;
  Slot& slot = slots_[static_cast<int>(shape)];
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

void Calculator::add(const Terms& terms, std::string& text) {
  const Shape shape = shape_of(terms);
  if (shape == Shape::fixed_base) {
    waiting_.push_back(terms.k);
    if (waiting_.size() == request_.batch) flush(text);
    return;
  }
  flush(text);
  static const Scalar zero;
  const Scalar& l = terms.has_second ? terms.l : zero;
  const Point& q = terms.has_second ? terms.q : request_.curve->generator;
  Point product;
  Multiplier& chosen = multiplier(shape, 1);
  if (shape == Shape::variable_base) {
    chosen.multiply(product, terms.k, terms.p);
  } else if (shape == Shape::double_scalar) {
    chosen.multiply(product, terms.k, terms.p, l, q);
  } else {
    chosen.multiply(product, terms.k, l, q);
  }
  append(text, product);
}

void Calculator::flush(std::string& text) {
  if (waiting_.empty()) return;
  products_.resize(waiting_.size());
  multiplier(Shape::fixed_base, waiting_.size()).multiply(products_, waiting_);
  waiting_.clear();
  for (const Point& product : products_) append(text, product);
}

}  // namespace ecbench
