#pragma once

#include "core/kernel/group/forwarding_group.hpp"

namespace ecbench {

/// The base of the groups that run checked formulas as programs. A program gives up on an operand
/// that may be the neutral element, and on a result that has a zero divisor. An exact group then
/// does that one operation, as it does those that have no formula.
///
/// What concerns entries goes to another group, with the same field and accumulators. Constant time
/// is left out, since programs branch on their guards.
class Overlay : public ForwardingGroup<const Group*> {
 public:
  Overlay(const Group& exact, const Group& entries, Tally* tally)
      : ForwardingGroup(&entries), exact_(exact), tally_(tally) {}

  using ForwardingGroup::set;
  using ForwardingGroup::set_infinity;
  void set_infinity(Accumulator r) const final { exact_.set_infinity(r); }
  void set(Accumulator r, Accumulator p) const final { exact_.set(r, p); }
  void negate(Accumulator r) const final { exact_.negate(r); }

  [[nodiscard]] const CoZ* co_z() const final { return exact_.co_z(); }
  [[nodiscard]] const FrobeniusMap* frobenius() const final { return exact_.frobenius(); }
  [[nodiscard]] const ConstantTime* constant_time() const override { return nullptr; }
  [[nodiscard]] const XLadder* x_only() const override { return nullptr; }

 protected:
  ~Overlay() = default;

  const Group& exact_;
  Tally* tally_;
};

}  // namespace ecbench
