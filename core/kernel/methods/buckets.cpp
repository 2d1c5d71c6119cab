#include "core/kernel/methods/buckets.hpp"

namespace ecbench {
namespace {

/// Both keep what is read at random within the second-level cache.
constexpr std::size_t most_buckets_at_once = 4096;
constexpr std::size_t most_waiting = 1024;

/// As many as fit, in groups of one size.
std::size_t windows_at_once(std::size_t window_size, std::size_t windows) {
  const std::size_t fit = std::max<std::size_t>(most_buckets_at_once / window_size, 1);
  const std::size_t groups = (windows + fit - 1) / fit;
  return (windows + groups - 1) / groups;
}

}  // namespace

AffineBuckets::AffineBuckets(const Context& context, std::size_t window_size, std::size_t windows,
                             std::size_t points)
    : group_(context.group),
      window_size_(window_size),
      windows_(windows_at_once(window_size, windows)),
      capacity_(std::min(most_waiting, windows_ * std::max(points, window_size) / 2 + 1)),
      slots_(context.affine(Purpose::scratch, windows_ * window_size + 2 * capacity_)),
      resting_(context.arena.scratch<Held>(windows_ * window_size)),
      free_(context.arena.scratch<std::uint32_t>(slots_.size)),
      additions_(context.arena.scratch<Addition>(capacity_)),
      owners_(context.arena.scratch<Owner>(capacity_)),
      products_(context.elements(Purpose::scratch, 2 * capacity_)) {}

void AffineBuckets::clear() {
  std::fill_n(resting_, windows_ * window_size_, nothing);
  for (free_count_ = 0; free_count_ < slots_.size; ++free_count_) {
    free_[free_count_] = static_cast<std::uint32_t>(slots_.size - 1 - free_count_);
  }
}

void AffineBuckets::rest(std::size_t bucket, Affine point, bool subtract) {
  const Held held = resting_[bucket] = 2 * free_[--free_count_] + (subtract ? 1 : 0);
  std::copy_n(point.limbs, slots_.stride, slot(held).limbs);
}

inline void AffineBuckets::arrive(std::size_t bucket, Held held) {
  const Held other = resting_[bucket];
  resting_[bucket] = other == nothing ? held : nothing;
  if (other == nothing) return;
  additions_[waiting_] = {slot(held), slot(other), is_negated(held) != is_negated(other)};
  owners_[waiting_++] = {static_cast<std::uint32_t>(bucket), held, other};
}

void AffineBuckets::flush() {
  const std::size_t count = std::exchange(waiting_, 0);
  group_.affine_sums()->add_each({additions_, count}, products_);
  for (std::size_t i = 0; i < count; ++i) {
    const Owner owner = owners_[i];
    if (owner.operand != nothing) free_[free_count_++] = owner.operand / 2;
    arrive(owner.bucket, owner.sum);
  }
}

// Running sums would wait for one another. Instead the upper half of a window is added onto the
// lower, again and again, and each upper half is then summed in the same way. That takes as many
// additions, and leaves in bucket 2^j the sum of those whose index has bit j, and in bucket 0 all.
void AffineBuckets::close(std::size_t windows) {
  for (std::size_t half = window_size_ / 2;; half /= 2) {
    drain();
    if (half == 0) return;
    for (std::size_t window = 0; window < windows; ++window) fold(window, half);
  }
}

void AffineBuckets::fold(std::size_t window, std::size_t half) {
  const std::size_t first = window * window_size_;
  for (std::size_t i = first; i < first + half; ++i) {
    const Held upper = resting_[i + half];
    if (upper != nothing) add(i, slot(upper), is_negated(upper));
  }
  for (std::size_t start = 2 * half; start < window_size_; start *= 2) {
    for (std::size_t i = first + start; i < first + start + half; ++i) {
      const Held upper = std::exchange(resting_[i + half], nothing);
      if (upper != nothing) arrive(i, upper);
      while (waiting_ == capacity_) flush();
    }
  }
}

void AffineBuckets::weigh(Horner& sum, std::size_t window, int position) const {
  const auto add_bucket = [&](std::size_t bucket, int at) {
    const Held held = resting_[window * window_size_ + bucket];
    if (held != nothing) sum.add(at, {slots_, held / 2}, is_negated(held));
  };
  for (int bit = std::countr_zero(window_size_); bit-- > 0;) {
    add_bucket(std::size_t{1} << bit, position + bit);
  }
  add_bucket(0, position);
}

}  // namespace ecbench
