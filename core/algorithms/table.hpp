// Tables of points, and the ways to fill them.
#pragma once

#include "core/algorithms/method.hpp"

namespace ecbench {

/// Points that a main loop adds: first the affine ones, then those in the group's coordinates.
class Table {
 public:
  Table(const Context& context, Use use, std::size_t affine_count, std::size_t other_count)
      : group_(context.group),
        affine_(context.affine(use, affine_count)),
        others_(context.accumulators(use, other_count)) {}

  [[nodiscard]] std::size_t size() const { return affine_.size + others_.size; }
  [[nodiscard]] Points<Affine> affine() const { return affine_; }
  [[nodiscard]] Points<Accumulator> others() const { return others_; }

  /// r += entry, or r -= entry.
  void add_to(Accumulator r, std::size_t entry, bool subtract) const {
    if (entry < affine_.size) {
      group_.add(r, affine_[entry], subtract);
    } else {
      group_.add(r, others_[entry - affine_.size], subtract);
    }
  }

  /// r = 2^doublings r, then `add_to`. With `fused`, the last doubling and the addition of an
  /// affine entry are one 2P+Q step, which the group must have.
  void double_and_add(Accumulator r, int doublings, std::size_t entry, bool subtract,
                      bool fused) const {
    if (fused && doublings > 0 && entry < affine_.size) {
      group_.double_times(r, doublings - 1);
      group_.co_z()->double_add(r, affine_[entry], subtract);
    } else {
      group_.double_times(r, doublings);
      add_to(r, entry, subtract);
    }
  }

 private:
  const Group& group_;
  Points<Affine> affine_;
  Points<Accumulator> others_;
};

/// A sum of table entries times powers of two, taken from the highest power down.
class Horner {
 public:
  Horner(const Group& group, Accumulator r, bool fused = false)
      : group_(group), r_(r), fused_(fused) {
    group.set_infinity(r);
  }

  /// Adds ±2^position times the entry. Positions never rise.
  void add(int position, const Table& table, std::size_t entry, bool subtract) {
    table.double_and_add(r_, position_ > position ? position_ - position : 0, entry, subtract,
                         fused_);
    position_ = position;
  }

  void finish() { group_.double_times(r_, position_); }

 private:
  const Group& group_;
  Accumulator r_;
  bool fused_;
  int position_ = 0;
};

/// Stores points as consecutive affine entries, sharing each inversion among many of them.
class AffineWriter {
 public:
  /// For runs of up to `count` points; longer runs work too, with more inversions.
  AffineWriter(const Context& context, Use use, std::size_t count);

  /// Flushes, and goes on at the start of `entries`.
  void start(Points<Affine> entries);
  void push(Accumulator p);
  /// Makes every pushed point readable.
  void flush();

 private:
  const Group& group_;
  Points<Accumulator> pending_;
  Points<Affine> entries_;
  std::size_t written_ = 0;
  std::size_t waiting_ = 0;
};

}  // namespace ecbench
