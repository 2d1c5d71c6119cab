#pragma once

#include "core/kernel/base/arena.hpp"
#include "core/lanes/group.hpp"
#include "core/lanes/kit.hpp"

namespace ecbench {

/// Batch-affine additions in lanes. The pairs that need no division go to the `plain` ones.
class LaneSums final : public AffineSums {
 public:
  LaneSums(const LaneKit& kit, const LaneGroup& group, const AffineSums& plain)
      : kit_(kit), group_(group), plain_(plain) {}

  /// Takes the memory for so many additions under one inversion. Until then all are plain.
  void reserve(Arena& arena, std::size_t capacity);

  void add_each(std::span<const Addition> additions, Limb* products) const override;

 private:
  enum class Pair { distinct, equal, other };

  [[nodiscard]] Pair kind_of(const Addition& addition) const;
  void add_together(std::span<const Addition> additions, Limb* products) const;

  const LaneKit& kit_;
  const LaneGroup& group_;
  const AffineSums& plain_;
  std::size_t capacity_ = 0;
  Addition* sorted_ = nullptr;
  Limb* work_ = nullptr;
};

}  // namespace ecbench
