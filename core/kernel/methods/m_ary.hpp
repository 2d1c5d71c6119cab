// wu2025's method: row i holds multiples of B^i P, so a product is one entry a digit and no
// doubling.
#pragma once

#include "core/kernel/base/random.hpp"
#include "core/kernel/methods/schedule.hpp"
#include "core/kernel/methods/table.hpp"
#include "core/kernel/recode/radix.hpp"

namespace ecbench {

/// A `sparse` row holds only the multiples by powers of two, and a digit adds one for each set bit.
template <bool sparse>
class MAry final : public Method {
 public:
  MAry(const Context& context, const RadixRecoder& digits, bool checked)
      : group_(context.group),
        radix_(digits),
        checked_(checked),
        row_size_(sparse ? std::bit_width(digits.radix - 1) : digits.radix - 1),
        table_(context.affine(context.table_purpose(), row_size_ * digits.rows)),
        work_(context.accumulators(context.building_purpose(), 2)),
        pending_(context.accumulators(context.building_purpose(),
                                      AffineWriter::pending_for(table_.size))),
        digits_(context.arena.scratch<std::int32_t>(digits.rows)) {}

  void recode(const ScalarsIn& k) override { radix_.recode(k[0], blinding_.next(), digits_); }

  void precompute(std::size_t /*first*/, const PointsIn& p) override {
    group_.read(table_[0], p[0]);
    group_.set(work_[0], table_[0]);
    AffineWriter writer(group_, pending_, table_);
    for (int row = 0; row < radix_.rows; ++row) {
      sparse ? write_powers(writer, work_[0], work_[1])
             : write_multiples(writer, work_[0], work_[1]);
    }
    writer.flush();
  }

  [[nodiscard]] bool table_is_sound(std::size_t /*first*/, std::size_t /*count*/) const override {
    for (std::size_t i = 0; checked_ && i < table_.size; ++i) {
      if (!group_.on_curve(table_[i])) return false;
    }
    return true;
  }

  void evaluate(Accumulator r) override { schedule(RegularSum(group_, r)); }
  void list_steps(StepList& list) const override { schedule(list); }
  [[nodiscard]] Traits traits() override { return {.steps = sparse ? 0U : radix_.rows}; }

 private:
  void schedule(auto&& sum) const {
    for (int row = 0; row < radix_.rows; ++row) {
      const auto take = [&](Limb entry) {
        sum.take({.position = 0,
                  .table = table_.slice(row * row_size_, row_size_),
                  .pick = {entry},
                  .digit = {row, digits_[row]}});
      };
      if constexpr (sparse) {
        for (unsigned bits = digits_[row]; bits != 0; bits &= bits - 1)
          take(std::countr_zero(bits) + 1);
      } else {
        take(digits_[row]);
      }
    }
  }

  /// Both write the row of `base`, and multiply `base` by B.
  void write_multiples(AffineWriter& writer, Accumulator base, Accumulator step) const {
    group_.set(step, base);
    writer.push(base);
    group_.double_times(base, 1);
    for (std::size_t j = 1; j < row_size_; ++j) {
      writer.push(base);
      group_.add(base, step, false);
    }
  }

  void write_powers(AffineWriter& writer, Accumulator base, Accumulator power) const {
    group_.set(power, base);
    group_.set_infinity(base);
    for (std::size_t j = 0; radix_.radix >> j != 0; ++j) {
      if (j > 0) group_.double_times(power, 1);
      if (j < row_size_) writer.push(power);
      if ((radix_.radix >> j & 1) != 0) group_.add(base, power, false);
    }
  }

  const Group& group_;
  RadixRecoder radix_;
  bool checked_;
  std::size_t row_size_;
  Points<Affine> table_;
  Points<Accumulator> work_;
  Points<Accumulator> pending_;
  std::int32_t* digits_;
  Random blinding_{1};
};

}  // namespace ecbench
