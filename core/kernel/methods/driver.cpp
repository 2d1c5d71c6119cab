#include "core/kernel/methods/driver.hpp"

namespace ecbench {
namespace {

/// How many results of a batch share the final inversion.
constexpr std::size_t most_normalized_together = 128;

std::size_t together_for(const Context& context, const Method& method) {
  if (method.batch_capacity() > 0) return method.batch_capacity();
  if (method.constant_time() || !context.all_fixed()) return 1;
  return std::clamp<std::size_t>(context.batch, 1, most_normalized_together);
}

}  // namespace

Driver::Driver(const Context& context, Method& method)
    : group_(context.group),
      method_(method),
      shape_(context.shape),
      masked_(method.constant_time() ? group_.constant_time() : nullptr),
      in_affine_(method.batch_capacity() > 0),
      results_(context.affine(Use::scratch, together_for(context, method))),
      sums_(context.accumulators(Use::scratch, in_affine_ ? 0 : together())) {}

bool Driver::set_up(const PointsIn& bases) const {
  const bool sound = build_table(0, bases);
  enter(Phase::done);
  return sound;
}

bool Driver::multiply(const PointsOut& out, const Terms& terms, const PointsIn& addends) const {
  for (std::size_t first = 0; first < out.size; first += together()) {
    const std::size_t count = std::min(together(), out.size - first);
    if (in_affine_) {
      compute_in_affine(terms, addends, first, count);
    } else if (!compute(terms, addends, first, count)) {
      return false;
    }
    deliver(out.slice(first, count));
  }
  return true;
}

bool Driver::build_table(std::size_t first, const PointsIn& points) const {
  enter(Phase::precompute);
  method_.precompute(first, points);
  enter(Phase::check);
  return method_.table_is_sound(first, points.size);
}

bool Driver::compute(const Terms& terms, const PointsIn& addends, std::size_t first,
                     std::size_t count) const {
  const std::size_t fresh = shape_.fresh();
  for (std::size_t slot = 0, i = first; slot < count; ++slot, ++i) {
    enter(Phase::recode);
    method_.recode(terms.scalars.slice(i * shape_.terms, shape_.terms));
    if (fresh > 0 && !build_table(shape_.fixed, terms.points.slice(i * fresh, fresh))) return false;
    enter(Phase::evaluate);
    method_.evaluate(sums_[slot]);
    if (addends.size == 0) continue;
    group_.read(results_[slot], addends[i]);
    if (masked_ != nullptr) {
      masked_->add(sums_[slot], results_[slot], true);
    } else {
      group_.add(sums_[slot], results_[slot], false);
    }
  }
  return true;
}

void Driver::compute_in_affine(const Terms& terms, const PointsIn& addends, std::size_t first,
                               std::size_t count) const {
  enter(Phase::recode);
  method_.recode_batch(terms.scalars.slice(first * shape_.terms, count * shape_.terms));
  enter(Phase::evaluate);
  for (std::size_t i = 0; i < count; ++i) {
    addends.size == 0 ? group_.set_infinity(results_[i])
                      : group_.read(results_[i], addends[first + i]);
  }
  method_.evaluate_batch(results_.slice(0, count));
}

void Driver::deliver(const PointsOut& out) const {
  enter(Phase::normalize);
  if (masked_ != nullptr) {
    masked_->write(out[0], sums_[0]);
  } else {
    if (!in_affine_) group_.normalize(results_.slice(0, out.size), sums_.slice(0, out.size));
    for (std::size_t i = 0; i < out.size; ++i) group_.write(out[i], results_[i]);
  }
  enter(Phase::done);
}

}  // namespace ecbench
