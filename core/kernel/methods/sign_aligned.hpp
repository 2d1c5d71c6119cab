#pragma once

#include "core/kernel/methods/schedule.hpp"
#include "core/kernel/recode/sign_aligned.hpp"

namespace ecbench {

/// A doubling and an addition for each column, which is plus or minus a sum of P and some of its
/// images. It is constant time where the group can be.
class SignAligned final : public Method {
 public:
  SignAligned(const Context& context, const Lattice* lattice)
      : group_(context.group),
        lattice_(lattice),
        table_(context.affine(context.table_purpose(), 1U << (lattice->parts - 1))),
        images_(context.affine(context.building_purpose(), lattice->parts - 1U)),
        sums_(context.accumulators(context.building_purpose(), table_.size)),
        steps_(context),
        order_bits_(context.order_bits()),
        columns_{context.arena.scratch<Limb>(AlignedColumns::limbs(*lattice))} {}

  void recode(const ScalarsIn& k) override { columns_.recode(*lattice_, k[0]); }

  void precompute(std::size_t /*first*/, const PointsIn& p) override {
    group_.read(table_[0], p[0]);
    group_.glv()->write_images(lattice_->parts, [this](std::size_t part) {
      return part == 0 ? table_.slice(0, 1) : images_.slice(part - 1, 1);
    });
    group_.set(sums_[0], table_[0]);
    for (std::size_t i = 1; i < sums_.size; ++i) {
      group_.set(sums_[i], sums_[i & (i - 1)]);
      group_.add(sums_[i], images_[std::countr_zero(i)], false);
    }
    group_.normalize(table_.slice(1, table_.size - 1), sums_.slice(1, sums_.size - 1));
  }

  void evaluate(Accumulator r) override { schedule(steps_.sum(r)); }
  void list_steps(StepList& list) const override { schedule(list); }
  [[nodiscard]] Traits traits() override {
    return {.constant_time = steps_.constant_time(),
            .steps = static_cast<std::size_t>(AlignedColumns::count(*lattice_)) + 1};
  }

 private:
  void schedule(auto&& sum) const {
    for (int position = AlignedColumns::count(*lattice_) - 1; position >= 0; --position) {
      Limb index = 1;
      for (std::size_t row = 1; row < lattice_->parts; ++row)
        index += columns_.bit(row, position) << (row - 1);
      sum.take({position,
                table_,
                {index, opaque(0 - columns_.bit(0, position))},
                lattice_->may_meet(position - 1, 1, order_bits_)});
    }
    sum.take({0, table_.slice(0, 1), {columns_.was_even, ~Limb{0}}, true});
  }

  const Group& group_;
  const Lattice* lattice_;
  Points<Affine> table_;  ///< entry i is P, plus the images that the bits of i choose
  Points<Affine> images_;
  Points<Accumulator> sums_;
  RegularSteps steps_;
  int order_bits_;
  AlignedColumns columns_;
};

}  // namespace ecbench
