#include "core/formulas/complete.hpp"

#include <algorithm>

namespace ecbench::formulas {

CompleteOperations::CompleteOperations(const Routine& doubling, const Routine& addition,
                                       const Routine& mixed_addition, GroupPtr jacobian,
                                       Tally* tally)
    : jacobian_(std::move(jacobian)),
      moves_(*jacobian_->constant_time()),
      limbs_(jacobian_->element_limbs()),
      tally_(tally),
      double_(doubling, jacobian_->field(), limbs_),
      add_(addition, jacobian_->field(), limbs_),
      add_mixed_(mixed_addition, jacobian_->field(), limbs_) {}

Limb CompleteOperations::zero_mask(const Limb* packed, std::size_t elements) const {
  Limb any = 0;
  for (std::size_t i = 0; i < elements * limbs_; ++i) any |= opaque(packed[i]);
  return mask_if_zero(any);
}

/// Groups write the neutral element as all zeros, where the formulas need (0 : Y : 0) with Y != 0.
void CompleteOperations::mend_neutral(Limb* p) const { p[limbs_] |= zero_mask(p, 3) & 1; }

void CompleteOperations::note(PointOperation operation) const {
  if (tally_ == nullptr) return;
  jacobian_->field().note(operation, nullptr);
  ++tally_->interpreted;
}

void CompleteOperations::double_times(Accumulator r, int count) const {
  mend_neutral(r.limbs);
  if (count > 0) double_(r.limbs, r.limbs, nullptr, count);
  for (int i = 0; i < count; ++i) note(PointOperation::doubling);
}

void CompleteOperations::add(Accumulator r, Affine q, bool /*may_be_equal*/) const {
  mend_neutral(r.limbs);
  Buffer sum;
  add_mixed_(sum.data(), r.limbs, q.limbs);
  select(r, {sum.data()}, ~zero_mask(q.limbs, 2));
  note(PointOperation::addition);
  if (tally_ != nullptr) ++tally_->mixed_additions;
}

void CompleteOperations::add(Accumulator r, Accumulator q, bool /*may_be_equal*/) const {
  Buffer addend;
  std::copy_n(q.limbs, 3 * limbs_, addend.begin());
  mend_neutral(addend.data());
  mend_neutral(r.limbs);
  add_(r.limbs, r.limbs, addend.data());
  note(PointOperation::addition);
}

/// (X : Y : Z) is the Jacobian point (XZ, YZ^2, Z).
void CompleteOperations::make_jacobian(Limb* p) const {
  for (Limb* coordinate : {p, p + limbs_, p + limbs_}) {
    jacobian_->field().apply(FieldOperation::mul, coordinate, coordinate, p + 2 * limbs_);
  }
}

void CompleteOperations::write(PointOut out, Accumulator p) const {
  Buffer scaled;
  std::copy_n(p.limbs, 3 * limbs_, scaled.begin());
  make_jacobian(scaled.data());
  moves_.write(out, {scaled.data()});
}

void CompleteOperations::write_each(const PointsOut& out, Points<Accumulator> points,
                                    Points<Affine> work) const {
  for (std::size_t i = 0; i < out.size; ++i) make_jacobian(points[i].limbs);
  moves_.write_each(out, points, work);
}

}  // namespace ecbench::formulas
