// Montgomery's trick: many inverses for one inversion, and three products for each but the first.
#pragma once

#include <algorithm>

#include "core/kernel/group/group.hpp"

namespace ecbench {

/// For each i below `count` that it does not `skip`, from the last down, calls `take` with i and
/// the inverse of `divisor(i)`, which is not zero. `room(i)` holds one element meanwhile. `take`
/// may overwrite both.
template <class Field, class Skip, class Divisor, class Room, class Take>
ECBENCH_INLINE void share_inversion(const Field& f, std::size_t count, const Skip& skip,
                                    const Divisor& divisor, const Room& room, const Take& take) {
  std::size_t first = 0;
  while (first < count && skip(first)) ++first;
  if (first == count) return;
  typename Field::Element running, inverse;
  f.copy(running, divisor(first));
  for (std::size_t i = first + 1; i < count; ++i) {
    if (skip(i)) continue;
    f.copy(room(i), running);
    f.mul(running, running, divisor(i));
  }
  f.invert(running, running);
  for (std::size_t i = count - 1; i > first; --i) {
    if (skip(i)) continue;
    f.mul(inverse, running, room(i));
    f.mul(running, running, divisor(i));
    take(i, inverse);
  }
  take(first, running);
}

inline constexpr auto skip_none = [](std::size_t /*i*/) { return false; };

/// The field of a group, as `share_inversion` takes it.
class FieldOf {
 public:
  struct Element {
    operator Limb*() { return limbs.data(); }
    FieldInteger limbs;
  };

  explicit FieldOf(const Group& group) : view_(group.field()), limbs_(group.element_limbs()) {}

  void copy(Limb* r, const Limb* a) const { std::copy_n(a, limbs_, r); }
  void mul(Limb* r, const Limb* a, const Limb* b) const {
    view_.apply(FieldOperation::mul, r, a, b);
  }
  void invert(Limb* r, const Limb* a) const { view_.apply(FieldOperation::inv, r, a, nullptr); }

 private:
  const FieldView& view_;
  std::size_t limbs_;
};

}  // namespace ecbench
