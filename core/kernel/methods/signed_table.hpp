// Row i holds the multiples 1 to 2^(w-1) of 2^(iw) P, so a product is one signed entry a row.
#pragma once

#include "core/kernel/methods/schedule.hpp"
#include "core/kernel/methods/table.hpp"
#include "core/kernel/recode/binary.hpp"

namespace ecbench {

/// Booth digits, but the top one is unsigned: a longer last row in place of a row for the carry.
struct SignedRows {
  SignedRows(int order_bits, int width)
      : w(width), count((order_bits + w - 1) / w), top_bits(order_bits - (count - 1) * w) {}

  [[nodiscard]] std::size_t first(int row) const {
    return static_cast<std::size_t>(row) << (w - 1);
  }
  [[nodiscard]] std::size_t size(int row) const {
    return std::size_t{1} << (row + 1 < count ? w - 1 : top_bits);
  }
  [[nodiscard]] std::size_t points() const { return first(count - 1) + size(count - 1); }

  [[nodiscard]] std::int32_t digit(ScalarIn k, int row) const {
    if (row + 1 < count) return booth_digit(k, row * w, w);
    return static_cast<std::int32_t>(k.bits(row * w, w)) + k.bit(row * w - 1);
  }

  /// The rows so far come to less than any entry of the next, and the two differ by less than n
  /// until the last row. So only there can they be equal.
  [[nodiscard]] ScheduledStep step(Points<Affine> table, int row, std::int32_t its_digit) const {
    return {.position = 0,
            .table = table.slice(first(row), size(row)),
            .pick = Pick::of(its_digit),
            .may_be_equal = row + 1 == count,
            .digit = {row * w, its_digit}};
  }

  int w, count, top_bits;
};

class SignedTable final : public Method {
 public:
  /// In a smaller batch, an inversion a row costs more than affine additions save.
  static constexpr std::size_t least_affine_batch = 32;
  /// Above this, a batch's working set outgrows the cache for little gain.
  static constexpr std::size_t most_affine_batch = 512;
  /// Entries built one by one at the start of a row; the rest come this many at a time, in affine.
  static constexpr std::size_t block = 128;

  SignedTable(const Context& context, int w)
      : group_(context.group),
        rows_(context.order_bits(), w),
        capacity_(in_affine() && context.all_fixed() && context.batch >= least_affine_batch
                      ? std::min(context.batch, most_affine_batch)
                      : 0),
        table_(context.affine(context.table_purpose(), rows_.points())),
        work_(context.accumulators(context.building_purpose(), 2)),
        pending_(context.accumulators(context.building_purpose(),
                                      AffineWriter::pending_for(table_.size))),
        building_(context, context.building_purpose(),
                  in_affine() && std::max(rows_.size(0), rows_.size(rows_.count - 1)) > block
                      ? block
                      : 0),
        batch_(context, Purpose::scratch, capacity_),
        nothing_{context.affine(Purpose::scratch, capacity_ > 0 ? 1 : 0).limbs},
        digits_(context.arena.scratch<std::int32_t>(rows_.count *
                                                    std::max<std::size_t>(capacity_, 1))) {}

  void recode(const ScalarsIn& k) override {
    if (capacity_ > 0) return recode_batch(k);
    const ScalarIn scalar = k[0];
    for (int row = 0; row < rows_.count; ++row) {
      digits_[row] = rows_.digit(scalar, row);
      if (digits_[row] != 0) prefetch(table_[entry(row, digits_[row])], table_.stride);
    }
  }

  void precompute(std::size_t /*first*/, const PointsIn& p) override {
    const Accumulator multiple = work_[0];
    group_.read(table_[0], p[0]);
    group_.set(multiple, table_[0]);
    AffineWriter writer(group_, pending_, table_);
    for (int row = 0; row < rows_.count; ++row) {
      if (row > 0) group_.double_times(multiple, 1);
      write_row(writer, row, multiple);
    }
    writer.flush();
  }

  void evaluate(Accumulator r) override { schedule(RegularSum(group_, r)); }
  void list_steps(StepList& list) const override { schedule(list); }
  [[nodiscard]] Traits traits() override {
    return {.affine_batch = capacity_,
            .steps = static_cast<std::size_t>(rows_.count),
            .batch_capacity = capacity_};
  }

  [[nodiscard]] Points<Affine> table() const { return table_; }

  void evaluate_batch(Points<Affine> sums) override {
    group_.set_infinity(nothing_);
    for (int row = 0; row < rows_.count; ++row) {
      for (std::size_t i = 0; i < sums.size; ++i) {
        const std::int32_t digit = digits_[row * capacity_ + i];
        batch_.additions[i] = {sums[i], digit != 0 ? table_[entry(row, digit)] : nothing_,
                               digit < 0};
      }
      group_.affine_sums()->add_each({batch_.additions, sums.size}, batch_.products);
    }
  }

 private:
  /// The working memory of AffineSums::add_each.
  struct AffineWork {
    AffineWork(const Context& context, Purpose purpose, std::size_t count)
        : additions(
              static_cast<Addition*>(context.arena.allocate(purpose, count, sizeof(Addition)))),
          products(context.elements(purpose, 2 * count)) {}

    Addition* additions;
    Limb* products;
  };

  /// Where the group cannot, every addition is an ordinary one.
  [[nodiscard]] bool in_affine() const { return group_.affine_sums() != nullptr; }

  [[nodiscard]] std::size_t entry(int row, std::int32_t digit) const {
    return rows_.first(row) + magnitude(digit) - 1;
  }

  void schedule(auto&& sum) const {
    for (int row = 0; row < rows_.count; ++row) sum.take(rows_.step(table_, row, digits_[row]));
  }

  void recode_batch(const ScalarsIn& scalars) {
    for (std::size_t i = 0; i < scalars.size; ++i) {
      const ScalarIn scalar = scalars[i];
      for (int row = 0; row < rows_.count; ++row) {
        digits_[row * capacity_ + i] = rows_.digit(scalar, row);
      }
    }
  }

  /// Takes the row's base in `multiple`, and leaves its last entry there.
  void write_row(AffineWriter& writer, int row, Accumulator multiple) {
    const Points<Affine> entries = table_.slice(rows_.first(row), rows_.size(row));
    group_.set(work_[1], multiple);
    const std::size_t one_by_one = in_affine() ? std::min(entries.size, block) : entries.size;
    for (std::size_t i = 0; i < one_by_one; ++i) {
      if (i == 1) group_.double_times(multiple, 1);
      if (i > 1) group_.add(multiple, work_[1], false);
      writer.push(multiple);
    }
    if (one_by_one == entries.size) return;
    writer.skip(entries.size - block);
    for (std::size_t i = block; i < entries.size; i += block) {
      std::copy_n(entries[i - block].limbs, block * entries.stride, entries[i].limbs);
      for (std::size_t j = 0; j < block; ++j) {
        building_.additions[j] = {entries[i + j], entries[block - 1], false};
      }
      group_.affine_sums()->add_each({building_.additions, block}, building_.products);
    }
    group_.set(multiple, entries[entries.size - 1]);
  }

  const Group& group_;
  SignedRows rows_;
  std::size_t capacity_;
  Points<Affine> table_;
  Points<Accumulator> work_;
  Points<Accumulator> pending_;
  AffineWork building_, batch_;
  Affine nothing_;  ///< infinity, for a zero digit
  std::int32_t* digits_;
};

}  // namespace ecbench
