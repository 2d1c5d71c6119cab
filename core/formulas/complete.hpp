#pragma once

#include "core/curve/form.hpp"
#include "core/formulas/compiler.hpp"

namespace ecbench::formulas {

/// Constant-time operations in projective coordinates, from formulas that have no exceptional case.
/// Jacobian points have the same shape, so that group's masked moves serve here too.
class CompleteOperations final : public ConstantTime {
 public:
  /// The routines have no guards, and `jacobian` has the capability.
  CompleteOperations(const Routine& doubling, const Routine& addition,
                     const Routine& mixed_addition, GroupPtr jacobian, Tally* tally);

  void look_up(Affine r, Points<Affine> table, Limb index, Limb negate) const override {
    moves_.look_up(r, table, index, negate);
  }
  void set(Accumulator r, Affine p) const override { moves_.set(r, p); }
  void swap(Accumulator a, Accumulator b, Limb mask) const override { moves_.swap(a, b, mask); }
  void select(Accumulator r, Accumulator p, Limb mask) const override { moves_.select(r, p, mask); }

  void double_times(Accumulator r, int count) const override;
  void add(Accumulator r, Affine q, bool may_be_equal) const override;
  void add(Accumulator r, Accumulator q, bool may_be_equal) const override;
  void write(PointOut out, Accumulator p) const override;
  void write_each(const PointsOut& out, Points<Accumulator> points,
                  Points<Affine> work) const override;

 private:
  using Buffer = std::array<Limb, 3 * max_field_limbs>;

  [[nodiscard]] Limb zero_mask(const Limb* packed, std::size_t elements) const;
  void mend_neutral(Limb* p) const;
  void make_jacobian(Limb* p) const;
  void note(PointOperation operation) const;

  GroupPtr jacobian_;
  const ConstantTime& moves_;
  std::size_t limbs_;
  Tally* tally_;
  CompiledRoutine double_, add_, add_mixed_;
};

}  // namespace ecbench::formulas
