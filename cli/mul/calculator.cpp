#include "cli/mul/calculator.hpp"

#include <algorithm>
#include <utility>

namespace ecbench {

Calculator::Calculator(Request request, const Encoding& encoding)
    : request_(std::move(request)), writer_(request_.curve, encoding) {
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
  const Shape shape = shape_of(sum, request_.algorithm);
  if (has_fixed_base(shape)) slot_of(shape).expected_uses += count;
}

/// Long sums come in many lengths, and the multipliers of only a few are kept.
void Calculator::make_room_for(Shape shape, std::string& text) {
  constexpr std::size_t most_shapes = 32, most_terms = 1 << 12;
  if (shape.terms <= 2 || slots_.contains(shape)) return;
  std::size_t terms = shape.terms;
  for (const auto& held : slots_) terms += held.first.terms;
  if (slots_.size() < most_shapes && terms <= most_terms) return;
  flush(text);
  std::erase_if(slots_, [](const auto& held) { return held.first.terms > 2; });
}

Multiplier& Calculator::multiplier(Shape shape, std::size_t uses) {
  // Replanning at each such growth keeps the tables that are thrown away a small part of the work.
  constexpr std::size_t growth = 8;
  Slot& slot = slot_of(shape);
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
                         std::size_t first) {
  Slot& slot = slot_of(shape);
  slot.products.resize(scalars.size / shape.terms);
  slot.written = 0;
  Multiplier& chosen = multiplier(shape, slot.products.size());
  const CurveModel& model = chosen.plan().model;
  for (std::size_t i = first; !model.steps.empty() && i < points.size(); ++i) {
    points.set(i, model.into(points.value(i)));
  }
  chosen.multiply(slot.products, {scalars, points.slice(first, points.size() - first)});
}

void Calculator::write_next(Slot& slot, std::string& text) const {
  writer_.append(text, slot.multiplier->plan().model.back(slot.products.value(slot.written++)));
  text += '\n';
}

void Calculator::add(Sum& sum, std::string& text) {
  const Shape shape = shape_of(sum, request_.algorithm);
  // An algorithm of two scalars takes kP as kP + 0G.
  while (sum.k.size() < shape.terms) {
    sum.k.push_back(Scalar{});
    sum.p.push_back(request_.curve->generator);
  }
  make_room_for(shape, text);
  Slot& slot = slot_of(shape);
  const std::size_t batch = batch_for(shape);
  if (batch == 1) {
    flush(text);
    compute(shape, sum.k, sum.p, shape.fixed);
    return write_next(slot, text);
  }
  // A sum that the algorithm cannot run is refused at its own line.
  if (!slot.multiplier && shape.fresh() > 0) multiplier(shape, 0);
  for (std::size_t i = 0; i < shape.terms; ++i) {
    slot.scalars.push_back(sum.k[i]);
    if (i >= shape.fixed) slot.points.push_back(sum.p.slice(i, 1)[0]);
  }
  waiting_.push_back(&slot);
  if (slot.scalars.size() == batch * shape.terms) flush(text);
}

void Calculator::flush(std::string& text) {
  if (waiting_.empty()) return;
  const std::vector<Slot*> lines = std::exchange(waiting_, {});
  for (auto& [shape, slot] : slots_) {
    if (slot.scalars.empty()) continue;
    compute(shape, slot.scalars, slot.points, 0);
    slot.scalars.clear();
    slot.points.resize(0);
  }
  for (Slot* slot : lines) write_next(*slot, text);
}

}  // namespace ecbench
