// Typed references to points in a group's own layout. They own nothing.
#pragma once

#include "core/kernel/base/point.hpp"

namespace ecbench {

/// A point in the group's coordinate system.
struct Accumulator {
  Limb* limbs;
};

/// A point with Z = 1, in the shape that the group's mixed addition takes: a table's entry.
struct Affine {
  Limb* limbs;
};

/// Room for an Affine of any group.
inline constexpr std::size_t max_affine_limbs = 3 * max_field_limbs;

/// Starts loading a point of `limbs` limbs from a table too large for the nearest caches.
inline void prefetch(Affine p, std::size_t limbs) {
  for (std::size_t i = 0; i < limbs; i += 64 / sizeof(Limb)) __builtin_prefetch(p.limbs + i);
  __builtin_prefetch(p.limbs + limbs - 1);
  asm volatile("");  // GCC drops calls to a function that only prefetches
}

/// Points of one kind, side by side.
template <class Handle>
struct Points {
  Limb* limbs = nullptr;
  std::size_t stride = 0;  ///< in limbs
  std::size_t size = 0;

  Handle operator[](std::size_t i) const {
    ECBENCH_ASSERT(i < size);
    return {limbs + i * stride};
  }
  [[nodiscard]] Points slice(std::size_t first, std::size_t count) const {
    return {limbs + first * stride, stride, count};
  }
};

}  // namespace ecbench
