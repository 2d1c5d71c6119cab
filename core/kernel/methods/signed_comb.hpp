// Hamburg, "Fast and compact elliptic-curve cryptography" (2012). An odd integer below 2^L is a sum
// of ±2^i over all i below L. So no column of a comb is zero, and its sign halves the table.
#pragma once

#include "core/kernel/base/multiword.hpp"
#include "core/kernel/methods/comb.hpp"
#include "core/kernel/methods/schedule.hpp"

namespace ecbench {

/// The signs of k, or of k - n where k is even: bit i + 1 is set where 2^i has a plus. An even n
/// cannot make k odd, and they are then those of k + 1. Constant time.
inline void comb_signs(std::span<Limb> signs, ScalarIn k, ScalarIn n, const CombShape& shape) {
  const Limb subtract = opaque(0 - (~k.limb(0) & n.limb(0) & 1));
  for (std::size_t i = 0; i < signs.size(); ++i) signs[i] = n.limb(i) & subtract;
  subtract_limbs(signs.data(), k, {signs.data(), signs.size()}, signs.size());
  const int length = shape.w * shape.columns;
  signs[length / limb_bits] ^= Limb{1} << length % limb_bits;
}

constexpr std::size_t comb_sign_limbs(int w, int columns) { return limbs_for(w * columns + 1); }

/// Entry j * 2^(w-1) + u is the column at the start of run j whose top tooth has a plus, and whose
/// other teeth have the signs u. Constant time where the group can be.
class SignedComb final : public Method {
 public:
  /// In the order of the schedule, no column before `first_risky` can equal the sum so far.
  SignedComb(const Context& context, const CombShape& shape, int first_risky)
      : group_(context.group),
        shape_(shape),
        first_risky_(first_risky),
        order_(context.arena.copy(
            std::span(context.order.limbs).first(limbs_for(context.order_bits())))),
        table_(context.affine(context.table_purpose(), entries() * shape.runs)),
        base_(context.affine(context.table_purpose(), context.order.bit(0) == 0 ? 1 : 0)),
        teeth_(context.accumulators(context.building_purpose(), shape.w)),
        rises_(context.accumulators(context.building_purpose(), shape.w + 1)),
        pending_(context.accumulators(context.building_purpose(),
                                      AffineWriter::pending_for(table_.size))),
        steps_(context),
        signs_(context.arena.scratch<Limb>(sign_limbs())) {}

  void recode(const ScalarsIn& k) override {
    comb_signs({signs_, sign_limbs()}, k[0], {order_.data(), order_.size()}, shape_);
    even_ = ~k[0].limb(0) & 1;
  }

  void precompute(std::size_t /*first*/, const PointsIn& p) override {
    if (base_.size > 0) group_.read(base_[0], p[0]);
    group_.read(table_[0], p[0]);
    group_.set(teeth_[0], table_[0]);
    for (int i = 1; i < shape_.w; ++i) {
      group_.set(teeth_[i], teeth_[i - 1]);
      group_.double_times(teeth_[i], shape_.columns);
    }
    AffineWriter writer(group_, pending_, table_);
    for (int j = 0; j < shape_.runs; ++j) {
      for (int i = 0; j > 0 && i < shape_.w; ++i) group_.double_times(teeth_[i], shape_.run);
      write_run(writer);
    }
    writer.flush();
  }

  void evaluate(Accumulator r) override { schedule(steps_.sum(r)); }
  void list_steps(StepList& list) const override { schedule(list); }
  [[nodiscard]] Traits traits() override {
    return {.constant_time = steps_.constant_time(),
            .steps = base_.size > 0 ? 0 : static_cast<std::size_t>(shape_.columns)};
  }

 private:
  void schedule(auto&& sum) const {
    int done = 0;
    for (int step = shape_.run - 1; step >= 0; --step) {
      for (int j = 0, column = step; column < shape_.columns; ++j, ++done, column += shape_.run) {
        const std::int32_t signs = teeth({signs_, sign_limbs()}, shape_, column + 1);
        const Limb negative = opaque(static_cast<Limb>(signs >> (shape_.w - 1)) - 1);
        sum.take({.position = step,
                  .table = table_.slice(j * entries(), entries()),
                  .pick = {((signs ^ negative) & static_cast<Limb>(entries() - 1)) + 1, negative},
                  .may_be_equal = done >= first_risky_,
                  .digit = {column, 2 * signs + 1 - (1 << shape_.w)}});
      }
    }
    if (base_.size > 0) sum.take({0, base_, {even_, ~Limb{0}}, true, {}});
  }

  [[nodiscard]] std::size_t entries() const { return std::size_t{1} << (shape_.w - 1); }
  [[nodiscard]] std::size_t sign_limbs() const { return comb_sign_limbs(shape_.w, shape_.columns); }

  /// From u - 1 to u, one tooth turns to plus and those below it to minus. The entry rises by twice
  /// that tooth less the lower ones, and the first entry is the top tooth less the lower ones.
  void write_run(AffineWriter& writer) const {
    const Accumulator lower = rises_[shape_.w], entry = rises_[shape_.w - 1];
    for (int i = 0; i < shape_.w; ++i) {
      group_.set(rises_[i], teeth_[i]);
      if (i > 0) group_.add(rises_[i], lower, true);
      if (i + 1 == shape_.w) break;
      group_.double_times(rises_[i], 1);
      i == 0 ? group_.set(lower, teeth_[0]) : group_.add(lower, teeth_[i], false);
    }
    for (std::size_t u = 0; u < entries(); ++u) {
      if (u > 0) group_.add(entry, rises_[std::countr_zero(u)], false);
      writer.push(entry);
    }
  }

  const Group& group_;
  CombShape shape_;
  int first_risky_;
  std::span<const Limb> order_;
  Points<Affine> table_;
  Points<Affine> base_;  ///< only for an even n: P, which comes off (k + 1)P again
  Points<Accumulator> teeth_, rises_, pending_;
  RegularSteps steps_;
  Limb* signs_;
  Limb even_ = 0;
};

}  // namespace ecbench
