#pragma once

#include "core/kernel/methods/driver.hpp"

namespace ecbench {

/// A sum of any length in the memory of a short one. Its method takes the fixed terms and a chunk
/// of the fresh ones, and runs once for each chunk. The last chunk may be shorter.
class InChunks final : public Method {
 public:
  /// `method` was made for `context`, but with only `chunk` fresh terms.
  InChunks(const Context& context, Method* method, std::size_t chunk)
      : group_(context.group),
        method_(*method),
        fixed_(context.shape.fixed),
        chunk_(chunk),
        width_(limbs_for(context.order_bits())),
        joined_(context.arena.scratch<Limb>(fixed_ > 0 ? (fixed_ + chunk) * width_ : 0)),
        part_{context.accumulators(Purpose::scratch, 1).limbs} {}

  void recode(const ScalarsIn& k) override { k_ = k; }

  void precompute(std::size_t first, const PointsIn& points) override {
    if (first < fixed_) return method_.precompute(first, points);
    fresh_ = points;
  }

  void evaluate(Accumulator r) override {
    for (std::size_t first = 0; first < fresh_.size; first += chunk_) {
      const std::size_t count = std::min(chunk_, fresh_.size - first);
      group_.report({});
      enter(Phase::recode);
      method_.recode(scalars_of(first, count));
      enter(Phase::precompute);
      method_.precompute(fixed_, fresh_.slice(first, count));
      enter(Phase::evaluate);
      method_.evaluate(first == 0 ? r : part_);
      group_.report({});
      if (first > 0) group_.add(r, part_, false);
    }
  }

  [[nodiscard]] Traits traits() override {
    return {.affine_batch = method_.traits().affine_batch, .observer = &observer_};
  }

 private:
  void enter(Phase phase) const {
    if (observer_ != nullptr) observer_->enter(phase);
  }

  /// The fixed terms join the first chunk. Beside the others, their scalars are the zeros that
  /// `joined_` begins with.
  [[nodiscard]] ScalarsIn scalars_of(std::size_t first, std::size_t count) const {
    if (first == 0 || fixed_ == 0) return k_.slice(first, fixed_ + count);
    for (std::size_t i = fixed_; i < fixed_ + count; ++i) {
      std::copy_n(k_[first + i].limbs, width_, joined_ + i * width_);
    }
    return {joined_, width_, fixed_ + count};
  }

  const Group& group_;
  Method& method_;
  std::size_t fixed_, chunk_, width_;
  Limb* joined_;
  Accumulator part_;
  ScalarsIn k_;
  PointsIn fresh_;
  PhaseObserver* observer_ = nullptr;
};

}  // namespace ecbench
