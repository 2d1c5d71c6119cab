#pragma once

#include "core/kernel/group/capabilities.hpp"
#include "core/kernel/programs/bound_program.hpp"
#include "core/kernel/programs/overlay.hpp"

namespace ecbench {

/// A ladder on (X, Z), over the compiled `xz` group.
class InterpretedLadder final : public Overlay, private XLadder {
 public:
  InterpretedLadder(const Group& exact, const Program& step, Arena& arena, Tally* tally)
      : Overlay(exact, exact, tally), compiled_(*exact.x_only()), step_(step, exact, arena) {}

  [[nodiscard]] const XLadder* x_only() const override { return this; }

 private:
  [[nodiscard]] bool is_constant_time() const override { return false; }
  void start(Limb* state, Affine p) const override { compiled_.start(state, p); }
  void step(Limb* state, Affine p, Limb swap) const override {
    field().swap(state, state + 2 * element_limbs(), swap, 2);
    if (!step_(state, state, p.limbs)) return compiled_.step(state, p, 0);
    note_interpreted(exact_, tally_, PointOperation::double_and_add);
  }
  void finish(Accumulator r, Limb* state, Affine p, Limb swap) const override {
    compiled_.finish(r, state, p, swap);
  }
  void finish_x(Accumulator r, Limb* state, Limb swap) const override {
    compiled_.finish_x(r, state, swap);
  }

  const XLadder& compiled_;
  BoundProgram step_;
};

}  // namespace ecbench
