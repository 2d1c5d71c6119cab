// Combs. Both cut the scalar's columns into v runs with a table each, and share doublings among
// them.
#pragma once

#include "core/kernel/methods/schedule.hpp"
#include "core/kernel/methods/table.hpp"
#include "core/kernel/recode/binary.hpp"

namespace ecbench {

constexpr int ceiling_ratio(int a, int b) { return (a + b - 1) / b; }

struct CombShape {
  /// Runs that would be empty are left out.
  CombShape(int digits, int width, int most_runs)
      : w(width),
        columns(ceiling_ratio(digits, w)),
        run(ceiling_ratio(columns, most_runs)),
        runs(ceiling_ratio(columns, run)) {}

  int w, columns, run, runs;
};

/// Lim and Lee's column: bit i is bit `column + i * columns` of k.
inline std::int32_t teeth(ScalarIn k, const CombShape& shape, int column) {
  std::int32_t bits = 0;
  for (int i = 0; i < shape.w; ++i) bits |= k.bit(column + i * shape.columns) << i;
  return bits;
}

/// Entry (u - 1) * runs + j is the column u at the start of run j.
class Comb final : public Method {
 public:
  Comb(const Context& context, const CombShape& shape)
      : group_(context.group),
        shape_(shape),
        table_(context.affine(context.table_purpose(),
                              ((std::size_t{1} << shape.w) - 1) * shape.runs)),
        powers_(context.accumulators(context.building_purpose(), shape.runs + 1)),
        pending_(context.accumulators(context.building_purpose(),
                                      AffineWriter::pending_for(table_.size / 2 + shape.runs))) {}

  void recode(const ScalarsIn& k) override { k_ = k[0]; }

  /// Tooth by tooth: the columns whose top tooth is i are that tooth plus the earlier columns.
  void precompute(std::size_t /*first*/, const PointsIn& p) override {
    const std::size_t runs = shape_.runs;
    const Accumulator sum = powers_[runs];
    group_.read(table_[0], p[0]);
    AffineWriter writer(group_, pending_, table_);
    for (int i = 0; i < shape_.w; ++i) {
      advance_powers(i);
      for (std::size_t lower = 0; lower < std::size_t{1} << i; ++lower) {
        for (std::size_t j = 0; j < runs; ++j) {
          group_.set(sum, powers_[j]);
          if (lower > 0) group_.add(sum, table_[(lower - 1) * runs + j], false);
          writer.push(sum);
        }
      }
      writer.flush();
    }
  }

  void evaluate(Accumulator r) override { schedule(RegularSum(group_, r)); }
  void list_steps(StepList& list) const override { schedule(list); }
  [[nodiscard]] Traits traits() override {
    return {.steps = static_cast<std::size_t>(shape_.columns)};
  }

 private:
  void schedule(auto&& sum) const {
    for (int step = shape_.run - 1; step >= 0; --step) {
      for (int j = 0, column = step; column < shape_.columns; ++j, column += shape_.run) {
        const std::int32_t u = teeth(k_, shape_, column);
        const Pick pick{u != 0 ? static_cast<Limb>(u - 1) * shape_.runs + j + 1 : 0};
        sum.take({.position = step, .table = table_, .pick = pick, .digit = {column, u}});
      }
    }
  }

  /// powers_[j] = 2^(tooth * columns + j * run) P.
  void advance_powers(int tooth) const {
    if (tooth == 0) {
      group_.set(powers_[0], table_[0]);
    } else {
      group_.set(powers_[0], powers_[shape_.runs - 1]);
      group_.double_times(powers_[0], shape_.columns - (shape_.runs - 1) * shape_.run);
    }
    for (int j = 1; j < shape_.runs; ++j) {
      group_.set(powers_[j], powers_[j - 1]);
      group_.double_times(powers_[j], shape_.run);
    }
  }

  const Group& group_;
  CombShape shape_;
  Points<Affine> table_;
  Points<Accumulator> powers_;
  Points<Accumulator> pending_;
  ScalarIn k_;
};

/// A column is w digits of the width-w NAF, so it holds at most one: d * 2^s. Entry
/// (j * w + s) * 2^(w-2) + (d - 1) / 2 is that value at the start of run j.
class WnafComb final : public Method {
 public:
  WnafComb(const Context& context, const CombShape& shape)
      : group_(context.group),
        shape_(shape),
        odd_count_(1 << (shape.w - 2)),
        table_(context.affine(context.table_purpose(),
                              std::size_t{1} * shape.runs * shape.w * odd_count_)),
        work_(context.accumulators(context.building_purpose(), 2)),
        pending_(context.accumulators(context.building_purpose(),
                                      AffineWriter::pending_for(table_.size))),
        digits_(context.arena.scratch<PlacedDigit>(shape.columns)),
        columns_(context.arena.scratch<std::int32_t>(shape.columns)) {}

  void recode(const ScalarsIn& k) override {
    std::fill_n(columns_, shape_.columns, 0);
    for (const auto [position, digit] : std::span(digits_, wnaf_fast(k[0], shape_.w, digits_))) {
      const int entry = position % shape_.w * odd_count_ + magnitude(digit) / 2;
      columns_[position / shape_.w] = digit < 0 ? -(entry + 1) : entry + 1;
    }
  }

  void precompute(std::size_t /*first*/, const PointsIn& p) override {
    const Accumulator power = work_[0], multiple = work_[1];
    group_.read(table_[0], p[0]);
    group_.set(power, table_[0]);
    AffineWriter writer(group_, pending_, table_);
    for (int j = 0; j < shape_.runs; ++j) {
      if (j > 0) group_.double_times(power, (shape_.run - 1) * shape_.w);
      for (int s = 0; s < shape_.w; ++s) {
        group_.set(multiple, power);
        group_.double_times(power, 1);
        for (int i = 0; i < odd_count_; ++i) {
          if (i > 0) group_.add(multiple, power, false);
          writer.push(multiple);
        }
      }
    }
    writer.flush();
  }

  void evaluate(Accumulator r) override {
    group_.set_infinity(r);
    for (int step = shape_.run - 1; step >= 0; --step) {
      group_.report({});
      group_.double_times(r, shape_.w);
      std::size_t first = 0;
      for (int column = step; column < shape_.columns; column += shape_.run) {
        const std::int32_t code = columns_[column];
        if (group_.is_watched() && code != 0) report(column, code);
        if (code != 0) group_.add(r, table_[first + magnitude(code) - 1], code < 0);
        first += table_.size / shape_.runs;
      }
    }
  }

 private:
  void report(int column, std::int32_t code) const {
    const int entry = magnitude(code) - 1, digit = 2 * (entry % odd_count_) + 1;
    group_.report({column * shape_.w + entry / odd_count_, code < 0 ? -digit : digit});
  }

  const Group& group_;
  CombShape shape_;
  int odd_count_;
  Points<Affine> table_;
  Points<Accumulator> work_;
  Points<Accumulator> pending_;
  PlacedDigit* digits_;
  std::int32_t* columns_;  ///< ±(1 + the entry within its run), or 0
};

}  // namespace ecbench
