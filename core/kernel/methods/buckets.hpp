// Buckets: sums of the points that share a digit. They stand in windows of one size, a power of
// two, and bucket i of a window weighs i + 1.
#pragma once

#include "core/kernel/methods/table.hpp"

namespace ecbench {

/// Buckets in the group's own coordinates, weighed by running sums.
class RunningBuckets {
 public:
  RunningBuckets(const Context& context, std::size_t window_size, std::size_t /*windows*/,
                 std::size_t /*points*/)
      : group_(context.group),
        buckets_(context.accumulators(Purpose::scratch, window_size)),
        sums_(context.accumulators(Purpose::scratch, 2)) {}

  /// How many windows it holds at once.
  [[nodiscard]] static std::size_t windows() { return 1; }
  [[nodiscard]] static std::size_t affine_batch() { return 0; }

  void clear() {
    for (std::size_t i = 0; i < buckets_.size; ++i) group_.set_infinity(buckets_[i]);
  }
  void add(std::size_t bucket, Affine point, bool subtract) {
    group_.add(buckets_[bucket], point, subtract);
  }
  void drain() {}
  void close(std::size_t /*windows*/) {}

  /// Adds 2^position times the weighted sum of a window.
  void weigh(Horner& sum, std::size_t /*window*/, int position) {
    const Accumulator running = sums_[0], total = sums_[1];
    group_.set_infinity(running);
    group_.set_infinity(total);
    for (std::size_t i = buckets_.size; i-- > 0;) {
      group_.add(running, buckets_[i], false);
      group_.add(total, running, false);
    }
    sum.add(position, {sums_, 1}, false);
  }

 private:
  const Group& group_;
  Points<Accumulator> buckets_, sums_;
};

/// Buckets in affine coordinates, whose additions wait until many can share an inversion.
///
/// A bucket holds at most one point at rest. The next to arrive takes it away into an addition, and
/// their sum later arrives like any other point. So points that crowd into one bucket add up as a
/// tree, and fill the batches as well as scattered ones do.
class AffineBuckets {
 public:
  /// For up to so many windows, each of which gets up to so many points.
  AffineBuckets(const Context& context, std::size_t window_size, std::size_t windows,
                std::size_t points);

  [[nodiscard]] std::size_t windows() const { return windows_; }
  [[nodiscard]] std::size_t affine_batch() const { return capacity_; }

  void clear();

  /// `point` stays as it is until `close`.
  void add(std::size_t bucket, Affine point, bool subtract) {
    const Held held = resting_[bucket];
    if (held == nothing) return rest(bucket, point, subtract);
    resting_[bucket] = nothing;
    additions_[waiting_] = {slot(held), point, subtract != is_negated(held)};
    owners_[waiting_++] = {static_cast<std::uint32_t>(bucket), held, nothing};
    while (waiting_ == capacity_) flush();
  }

  /// Does the additions that still wait.
  void drain() {
    while (waiting_ > 0) flush();
  }
  /// Completes the first so many windows.
  void close(std::size_t windows);
  void weigh(Horner& sum, std::size_t window, int position) const;

 private:
  /// Twice the index of a slot, and 1 more where the slot holds the point's negative.
  using Held = std::uint32_t;
  static constexpr Held nothing = UINT32_MAX;

  /// Where a waiting addition's sum belongs, and the slot that it then frees.
  struct Owner {
    std::uint32_t bucket;
    Held sum, operand;
  };

  [[nodiscard]] Affine slot(Held held) const { return slots_[held / 2]; }
  [[nodiscard]] static bool is_negated(Held held) { return held % 2 != 0; }

  void rest(std::size_t bucket, Affine point, bool subtract);
  void arrive(std::size_t bucket, Held held);
  void flush();
  void fold(std::size_t window, std::size_t half);

  const Group& group_;
  std::size_t window_size_, windows_, capacity_;
  Points<Affine> slots_;
  Held* resting_;
  std::uint32_t* free_;
  Addition* additions_;
  Owner* owners_;
  Limb* products_;
  std::size_t waiting_ = 0, free_count_ = 0;
};

}  // namespace ecbench
