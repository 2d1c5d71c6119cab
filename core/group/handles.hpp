// Typed references to points in a group's own layout. They own nothing.
#pragma once

#include "core/base/limbs.hpp"

namespace ecbench {

/// A point in the group's coordinate system.
struct Accumulator {
  Limb* limbs;
};

/// A point with Z = 1, which mixed addition takes. All zeros is infinity.
struct Affine {
  Limb* limbs;
};

/// Points of one kind, side by side.
template <class Handle>
struct Points {
  Limb* limbs = nullptr;
  std::size_t stride = 0;  ///< in limbs
  std::size_t size = 0;

  Handle operator[](std::size_t i) const { return {limbs + i * stride}; }
  [[nodiscard]] Points slice(std::size_t first, std::size_t count) const {
    return {limbs + first * stride, stride, count};
  }
};

}  // namespace ecbench
