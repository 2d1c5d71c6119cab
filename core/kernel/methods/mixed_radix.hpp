#pragma once

#include "core/kernel/methods/column_method.hpp"
#include "core/kernel/recode/mixed_radix.hpp"

namespace ecbench {

/// Triples, doubles and adds from the left, for any MixedRecoder.
template <class PointTable>
class MixedRadixMethod final : public Method {
 public:
  /// `fused` is as for `evaluate_codes`.
  MixedRadixMethod(const Context& context, const MixedRecoder& recoder,
                   const typename PointTable::Plan& plan, bool fused)
      : group_(context.group),
        recoder_(recoder),
        table_(context, plan),
        steps_(context.arena.scratch<MixedStep>(recoder.max_steps(context.order_bits()))),
        work_(context.arena.scratch<Limb>(recoder.work_limbs(context.order_bits()))),
        fused_(fused) {}

  void recode(const ScalarsIn& k) override { count_ = recoder_.recode(k[0], steps_, work_); }
  void precompute(std::size_t first, const PointsIn& points) override {
    table_.build(group_, first, points);
  }

  void evaluate(Accumulator r) override {
    group_.set_infinity(r);
    int position = 0;
    for (std::size_t i = 0; group_.is_watched() && i < count_; ++i)
      position += steps_[i].twos + steps_[i].threes;
    for (std::size_t i = count_; i-- > 0;) {
      const auto [code, twos, threes] = steps_[i];
      group_.report({position -= twos + threes});
      group_.triple_times(r, threes);
      if (code == 0) {
        group_.double_times(r, twos);
      } else {
        table_.slots()[magnitude(code) - 1].double_and_add(group_, r, twos, code < 0, fused_);
      }
    }
  }

 private:
  const Group& group_;
  const MixedRecoder& recoder_;
  PointTable table_;
  MixedStep* steps_;
  Limb* work_;
  std::size_t count_ = 0;
  bool fused_;
};

}  // namespace ecbench
