#pragma once

#include "core/kernel/methods/table_method.hpp"
#include "core/kernel/recode/radix.hpp"

namespace ecbench {

class Ternary final : public TableMethod {
 public:
  // The table is P and 2P. All memory comes from the context, and counts in the row.
  Ternary(const Context& context, const RadixRecoder& recoder)
      : TableMethod(context, 2),
        recoder_(recoder),
        digits_(context.arena.scratch<std::int32_t>(recoder.rows)),
        copy_(context.accumulators(Purpose::scratch, 1)) {}

  void recode(const ScalarsIn& k) override { recoder_.recode(k[0], 0, digits_); }

  void evaluate(Accumulator r) override {
    group_.set_infinity(r);
    for (int i = recoder_.rows - 1; i >= 0; --i) {
      group_.report({i, digits_[i]});  // for traces
      group_.set(copy_[0], r);
      group_.double_times(r, 1);
      group_.add(r, copy_[0], false);
      if (digits_[i] != 0) table().add_to(group_, r, digits_[i] - 1, false);
    }
  }

 private:
  RadixRecoder recoder_;
  std::int32_t* digits_;
  Points<Accumulator> copy_;
};

}  // namespace ecbench
