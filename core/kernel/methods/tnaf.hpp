#pragma once

#include "core/kernel/methods/method.hpp"
#include "core/kernel/recode/tnaf.hpp"

namespace ecbench {

/// The Frobenius map takes the place of doubling.
class Tnaf final : public Method {
 public:
  Tnaf(const Context& context, const TauRecoder& recoder, std::span<const TauStep> steps)
      : group_(context.group),
        tau_(*context.group.frobenius()),
        recoder_(recoder),
        steps_(steps),
        table_(context.affine(context.table_purpose(), recoder.entries())),
        building_(
            context.accumulators(context.building_purpose(), steps_.empty() ? 0 : table_.size)),
        digits_(context.arena.scratch<PlacedDigit>(recoder.max_digits())) {}

  void recode(const ScalarsIn& k) override { count_ = recoder_.recode(k[0], digits_); }

  void precompute(std::size_t /*first*/, const PointsIn& p) override {
    group_.read(table_[0], p[0]);
    if (steps_.empty()) return;
    group_.set(building_[0], table_[0]);
    for (const TauStep& step : steps_) take(step);
    group_.normalize(table_.slice(1, steps_.size()), building_.slice(1, steps_.size()));
  }

  void evaluate(Accumulator r) override {
    group_.set_infinity(r);
    int above = 0;
    for (std::size_t i = count_; i-- > 0;) {
      const auto [position, digit] = digits_[i];
      group_.report({position, digit});
      if (above > position) tau_.apply_times(r, above - position);
      group_.add(r, table_[magnitude(digit) / 2], digit < 0);
      above = position;
    }
    group_.report({0, 0});
    tau_.apply_times(r, above);
  }

 private:
  void take(const TauStep& step) const {
    const Accumulator entry = building_[step.entry];
    if (step.taus == 0) {
      tau_.apply_conjugate(entry, building_[step.source]);
    } else {
      group_.set(entry, building_[step.source]);
      tau_.apply_times(entry, step.taus);
    }
    if (step.sign < 0) group_.negate(entry);
    if (step.taus == 0) return;
    if (step.addend == 0) return group_.add(entry, table_[0], step.addend_sign < 0);
    group_.add(entry, building_[step.addend], step.addend_sign < 0);
  }

  const Group& group_;
  const FrobeniusMap& tau_;
  TauRecoder recoder_;
  std::span<const TauStep> steps_;
  Points<Affine> table_;
  Points<Accumulator> building_;
  PlacedDigit* digits_;
  std::size_t count_ = 0;
};

}  // namespace ecbench
