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

  [[nodiscard]] LookUp in(Points<Affine> table, int position) const {
    return {index != 0 ? table[index - 1] : Affine{}, position, negative != 0};
  }

  Limb index, negative;
};

/// The steps of a method that does the same ones for every scalar. Where the group can, they take
/// constant time, and each reads the whole of its table.
class RegularSteps {
 public:
  explicit RegularSteps(const Context& context)
      : group_(context.group),
        masked_(context.group.constant_time()),
        entry_{context.affine(Purpose::scratch, masked_ != nullptr ? 1 : 0).limbs} {}

  [[nodiscard]] bool constant_time() const { return masked_ != nullptr; }

  void double_times(Accumulator r, int count) const {
    masked_ != nullptr ? masked_->double_times(r, count) : group_.double_times(r, count);
  }

  /// r = the entry.
  void load(Accumulator r, Points<Affine> table, Pick pick) const {
    if (masked_ == nullptr) {
      group_.set_infinity(r);
      return add(r, table, pick, false);
    }
    masked_->look_up(entry_, table, pick.index, pick.negative);
    masked_->set(r, entry_);
  }

  /// r += the entry. Allowing that they `may_be_equal` costs a doubling in constant time.
  void add(Accumulator r, Points<Affine> table, Pick pick, bool may_be_equal) const {
    if (masked_ == nullptr) {
      if (pick.index != 0) group_.add(r, table[pick.index - 1], pick.negative != 0);
      return;
    }
    masked_->look_up(entry_, table, pick.index, pick.negative);
    masked_->add(r, entry_, may_be_equal);
  }

 private:
  const Group& group_;
  const ConstantTime* masked_;
  Affine entry_;
};

}  // namespace ecbench
