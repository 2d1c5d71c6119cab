#include "cli/mul/calculator.hpp"

#include <algorithm>

namespace ecbench {

Calculator::Calculator(Request request, Encoding encoding)
    : request_(std::move(request)),
      writer_(request_.curve, encoding),

      waiting_(request_.curve->order_bits),
      points_(request_.curve->limbs),
      products_(points_) {
  Request trial = request_;
  trial.shape = made_for(trial.algorithm);
  plan(trial);
}

std::size_t Calculator::batch_for(Shape shape) const {
  constexpr std::size_t most_fresh_points = 1 << 16;
  if (shape.fresh() == 0) return request_.batch;
  return std::clamp<std::size_t>(most_fresh_points / shape.fresh(), 1, request_.batch);
}

void Calculator::expect(const Sum& sum, std::size_t count) {
  slots_[shape_of(sum, request_.algorithm)].expected_uses += count;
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
  request.batch = batch_for(shape);
  if (!slot.multiplier ||
      plan(request).algorithm.text() != slot.multiplier->plan().algorithm.text()) {
    slot.multiplier.reset();
    slot.multiplier = std::make_unique<Multiplier>(request);
    if (has_fixed_base(shape)) slot.multiplier->set_up(slot.multiplier->curve().generator);
  }
  return *slot.multiplier;
}

void Calculator::compute(Shape shape, const ScalarsIn& scalars, PackedPoints& points,
                         std::size_t first, std::string& text) {
  products_.resize(scalars.size / shape.terms);
  Multiplier& chosen = multiplier(shape, products_.size());
  const CurveModel& model = chosen.plan().model;
  for (std::size_t i = first; !model.steps.empty() && i < points.size(); ++i) {
    points.set(i, model.into(points.value(i)));
  }
  chosen.multiply(products_, {scalars, points.slice(first, points.size() - first)});
  for (std::size_t i = 0; i < products_.size(); ++i) {
    writer_.append(text, model.back(products_.value(i)));
    text += '\n';
  }
}

void Calculator::add(Sum& sum, std::string& text) {
  const Shape shape = shape_of(sum, request_.algorithm);
  if (shape != waiting_shape_) flush(text);
  // An algorithm of two scalars takes kP as kP + 0G.
  while (sum.k.size() < shape.terms) {
    sum.k.push_back(Scalar{});
    sum.p.push_back(request_.curve->generator);
  }
  const std::size_t batch = batch_for(shape);
  if (batch == 1) return compute(shape, sum.k, sum.p, shape.fixed, text);
  // A sum that the algorithm cannot run is refused at its own line.
  if (waiting_.empty() && shape.fresh() > 0) multiplier(shape, 0);
  waiting_shape_ = shape;
  for (std::size_t i = 0; i < shape.terms; ++i) {
    waiting_.push_back(sum.k[i]);
    if (i >= shape.fixed) points_.push_back(sum.p.slice(i, 1)[0]);
  }
  if (waiting_.size() == batch * shape.terms) flush(text);
}

void Calculator::flush(std::string& text) {
  if (waiting_.empty()) return;
  compute(waiting_shape_, waiting_, points_, 0, text);
  waiting_.clear();
  points_.resize(0);
}

}  // namespace ecbench
