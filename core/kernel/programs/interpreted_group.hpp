#pragma once

#include "core/kernel/programs/bound_program.hpp"
#include "core/kernel/programs/overlay.hpp"

namespace ecbench {

/// A doubling, a tripling or a quintupling. As in the compiled formulas, a variable that the next
/// one does not read, such as the T of extended coordinates, is computed only by the `last` of a
/// run.
struct RunPrograms {
  Program last, inner;  ///< there is no `inner` where the two would be the same
};

struct SumPrograms {
  Program add, subtract;
};

/// Any of them may be missing.
struct GroupPrograms {
  RunPrograms doubling, tripling, quintupling;
  SumPrograms addition, mixed_addition;
  /// Whether a tripling or quintupling without a program is doublings and an addition, and not
  /// exact.
  bool multiplies_in_steps;
};

class InterpretedGroup final : public Overlay {
 public:
  /// `complete` is null, unless the formulas have no exceptional case.
  InterpretedGroup(const Group& exact, const Group& entries, const GroupPrograms& programs,
                   const ConstantTime* complete, Arena& arena, Tally* tally)
      : Overlay(exact, entries, tally),
        double_{{programs.doubling.last, exact, arena}, {programs.doubling.inner, exact, arena}},
        triple_{{programs.tripling.last, exact, arena}, {programs.tripling.inner, exact, arena}},
        quintuple_{{programs.quintupling.last, exact, arena},
                   {programs.quintupling.inner, exact, arena}},
        add_{{programs.addition.add, exact, arena}, {programs.addition.subtract, exact, arena}},
        add_mixed_{{programs.mixed_addition.add, exact, arena},
                   {programs.mixed_addition.subtract, exact, arena}},
        complete_(complete),
        in_steps_(programs.multiplies_in_steps) {}

  [[nodiscard]] const ConstantTime* constant_time() const override { return complete_; }

  void double_times(Accumulator r, int count) const override {
    if (count > 0 && !repeat(double_, PointOperation::doubling, r, count))
      exact_.double_times(r, count);
  }

  void triple_times(Accumulator r, int count) const override {
    if (in_steps_ && !triple_.last.exists())
      return double_and_add_itself(r, count, 1, &Tally::triplings);
    if (count > 0 && !repeat(triple_, PointOperation::tripling, r, count))
      exact_.triple_times(r, count);
  }

  void quintuple_times(Accumulator r, int count) const override {
    if (in_steps_ && !quintuple_.last.exists())
      return double_and_add_itself(r, count, 2, &Tally::quintuplings);
    if (count > 0 && !repeat(quintuple_, PointOperation::quintupling, r, count))
      exact_.quintuple_times(r, count);
  }

  void add(Accumulator r, Accumulator q, bool subtract) const override {
    if (!add_[subtract ? 1 : 0](r.limbs, r.limbs, q.limbs)) return exact_.add(r, q, subtract);
    note_interpreted(exact_, tally_, PointOperation::addition, 1, q.limbs);
  }

  void add(Accumulator r, Affine q, bool subtract) const override {
    if (is_infinity(q) || !add_mixed_[subtract ? 1 : 0](r.limbs, r.limbs, q.limbs)) {
      return inner_ == &exact_ ? exact_.add(r, q, subtract) : add_lifted(r, q, subtract);
    }
    note_interpreted(exact_, tally_, PointOperation::addition, 1, q.limbs);
    if (tally_ != nullptr && affine_limbs() < accumulator_limbs())
      tally_->mixed_additions += tally_->lanes;
  }

 private:
  struct Run {
    BoundProgram last, inner;
  };

  bool repeat(const Run& run, PointOperation operation, Accumulator r, int count) const {
    const bool in_one_part = !run.inner.exists() || count == 1;
    const bool done =
        in_one_part ? run.last(r.limbs, r.limbs, nullptr, count) : in_two_parts(run, r, count);
    if (done) note_interpreted(exact_, tally_, operation, count);
    return done;
  }

  [[nodiscard, gnu::noinline]] bool in_two_parts(const Run& run, Accumulator r, int count) const {
    Limb* const before_last = ECBENCH_ON_STACK(accumulator_limbs());
    return run.inner(before_last, r.limbs, nullptr, count - 1) && run.last(r.limbs, before_last);
  }

  [[gnu::noinline]] void add_lifted(Accumulator r, Affine q, bool subtract) const {
    const Accumulator lifted{ECBENCH_ON_STACK(accumulator_limbs())};
    set(lifted, q);
    exact_.add(r, lifted, subtract);
  }

  [[gnu::noinline]] void double_and_add_itself(Accumulator r, int count, int doublings,
                                               std::uint64_t Tally::* counted_as) const {
    const Accumulator once{ECBENCH_ON_STACK(accumulator_limbs())};
    for (int i = 0; i < count; ++i) {
      const std::uint64_t before = tally_ != nullptr ? tally_->doublings : 0;
      set(once, r);
      double_times(r, doublings);
      add(r, once, false);
      if (tally_ != nullptr && tally_->doublings != before) tally_->*counted_as += tally_->lanes;
    }
  }

  Run double_, triple_, quintuple_;
  BoundProgram add_[2], add_mixed_[2];  ///< adding, and subtracting
  const ConstantTime* complete_;
  bool in_steps_;
};

}  // namespace ecbench
