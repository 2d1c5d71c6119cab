// A method whose steps stand at the same positions for every scalar writes its loop once, as a
// schedule: it hands each ScheduledStep, from the highest position down to 0, to whatever takes
// them.
#pragma once

#include "core/kernel/methods/method.hpp"

namespace ecbench {

/// An entry of a table, counted from 1, or none for 0; negated under a mask.
struct Pick {
  /// Entry |digit|, with the digit's sign flipped under the mask. Constant time.
  static Pick of(SignedLimb digit, Limb flip = 0) {
    const Limb negative = opaque(digit >> (limb_bits - 1));
    return {(digit ^ negative) - negative, negative ^ flip};
  }

  Limb index, negative = 0;
};

/// Adds 2^position times an entry of a table.
struct ScheduledStep {
  int position;
  Points<Affine> table;
  Pick pick;
  /// Whether the entry can be the sum so far. In constant time, allowing that costs a doubling.
  bool may_be_equal = false;
  DigitReport digit = {position};
};

/// Takes steps by running them. With `masked` they take constant time, and each reads the whole of
/// its table into `entry`.
class RegularSum {
 public:
  RegularSum(const Group& group, Accumulator r, const ConstantTime* masked = nullptr,
             Affine entry = {})
      : group_(group), masked_(masked), r_(r), entry_(entry) {
    if (masked == nullptr) group.set_infinity(r);
  }

  ECBENCH_INLINE void take(const ScheduledStep& step) {
    group_.report(step.digit);
    const int above = std::exchange(position_, step.position);
    if (masked_ == nullptr) {
      if (above > position_) group_.double_times(r_, above - position_);
      if (step.pick.index != 0)
        group_.add(r_, step.table[step.pick.index - 1], step.pick.negative != 0);
      return;
    }
    if (above > position_) masked_->double_times(r_, above - position_);
    masked_->look_up(entry_, step.table, step.pick.index, step.pick.negative);
    if (above == unstarted) return masked_->set(r_, entry_);
    masked_->add(r_, entry_, step.may_be_equal);
  }

 private:
  static constexpr int unstarted = -1;

  const Group& group_;
  const ConstantTime* masked_;
  Accumulator r_;
  Affine entry_;
  int position_ = unstarted;
};

/// What a method keeps so that its sums take constant time where the group can.
class RegularSteps {
 public:
  explicit RegularSteps(const Context& context)
      : group_(context.group),
        masked_(context.group.constant_time()),
        entry_{context.affine(Purpose::scratch, masked_ != nullptr ? 1 : 0).limbs} {}

  [[nodiscard]] bool constant_time() const { return masked_ != nullptr; }
  [[nodiscard]] RegularSum sum(Accumulator r) const { return {group_, r, masked_, entry_}; }

 private:
  const Group& group_;
  const ConstantTime* masked_;
  Affine entry_;
};

/// One step of all lanes. Its masks have a bit for each.
struct LookUp {
  static constexpr std::size_t most_lanes = 8;

  Limb indices[most_lanes];
  Limb none, negative;
  Points<Affine> table;
  int position;
  bool may_be_equal;
};

/// Takes the steps of one lane by writing them down, in constant time. Lane 0 comes first.
class StepList {
 public:
  StepList(LookUp* first, std::size_t lane) : next_(first), lane_(lane) {}

  void take(const ScheduledStep& step) {
    LookUp& look_up = *next_++;
    if (lane_ == 0) look_up = {{}, 0, 0, step.table, step.position, step.may_be_equal};
    look_up.indices[lane_] = step.pick.index;
    look_up.none |= (mask_if_zero(step.pick.index) & 1) << lane_;
    look_up.negative |= (step.pick.negative & 1) << lane_;
  }

 private:
  LookUp* next_;
  std::size_t lane_;
};

}  // namespace ecbench
