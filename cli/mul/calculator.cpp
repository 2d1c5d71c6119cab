#include "cli/mul/calculator.hpp"

#include <algorithm>

namespace ecbench {

Calculator::Calculator(Request request, Encoding encoding)
    : request_(std::move(request)),
      writer_(request_.curve, encoding),
      joint_(made_for(request_.algorithm).terms == 2),
      waiting_(request_.curve->order_bits),
      products_(request_.curve->limbs) {
  Request trial = request_;
  trial.shape = made_for(trial.algorithm);
  if (!has_fixed_base(trial.shape)) trial.batch = 1;
  plan(trial);
}

Shape Calculator::shape_of(const Sum& sum) const {
  const std::size_t terms = std::max<std::size_t>(sum.k.size(), joint_ ? 2 : 1);
  return {terms, sum.on_generator && terms <= 2 ? 1U : 0U};
}

void Calculator::expect(const Sum& sum, std::size_t count) {
  slots_[shape_of(sum)].expected_uses += count;
}

Multiplier& Calculator::multiplier(Shape shape, std::size_t uses) {
  // Replanning at each such growth keeps the tables that are thrown away a small part of the work.
  constexpr std::size_t growth = 8;
  // Long sums come in many lengths, and only the latest is kept.
  std::erase_if(slots_, [&](const auto& held) {
    return shape.terms > 2 && held.first.terms > 2 && held.first != shape;
  });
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
    if (has_fixed_base(shape)) slot.multiplier->set_up(slot.multiplier->curve().generator);
  }
  return *slot.multiplier;
}

void Calculator::append(std::string& text, const Multiplier& from, const Point& p) const {
  writer_.append(text, from.plan().model.back(p));
  text += '\n';
}

void Calculator::add(Sum& sum, std::string& text) {
  const Shape shape = shape_of(sum);
  if (shape == Shape::fixed_base) {
    waiting_.push_back(sum.k[0]);
    if (waiting_.size() == request_.batch) flush(text);
    return;
  }
  flush(text);
  // An algorithm of two scalars takes kP as kP + 0G.
  while (sum.k.size() < shape.terms) {
    sum.k.push_back(Scalar{});
    sum.p.push_back(request_.curve->generator);
  }
  Multiplier& chosen = multiplier(shape, 1);
  const CurveModel& model = chosen.plan().model;
  for (std::size_t i = shape.fixed; !model.steps.empty() && i < shape.terms; ++i) {
    sum.p.set(i, model.into(sum.p.value(i)));
  }
  Point product;
  chosen.multiply(product, {sum.k, sum.p.slice(shape.fixed, shape.fresh())});
  append(text, chosen, product);
}

void Calculator::flush(std::string& text) {
  if (waiting_.empty()) return;
  products_.resize(waiting_.size());
  Multiplier& chosen = multiplier(Shape::fixed_base, waiting_.size());
  chosen.multiply(products_, {waiting_});
  waiting_.clear();
  for (std::size_t i = 0; i < products_.size(); ++i) append(text, chosen, products_.value(i));
}

}  // namespace ecbench
