// A table of points xP + yQ that co-Z steps build in place, and one inversion makes affine.
#pragma once

#include "core/kernel/methods/column_method.hpp"

namespace ecbench {

/// Points and Zs go by their numbers. The table's entries are the first points.
struct CoZProgram {
  static constexpr std::size_t max_entries = 32;
  /// For a Z of 1, and for a point that a step does not have.
  static constexpr std::int16_t none = -1;

  /// A CoZStep.
  struct Step {
    std::int16_t p, p_z, q, q_z, sum, difference, again, z;
  };
  struct Entry {
    std::int8_t x, y;
    std::int16_t z;  ///< after the last step
  };

  std::span<const Step> steps;  ///< both in the arena
  std::span<const Entry> entries;
  std::array<std::int16_t, 2> inputs;  ///< P and Q
  std::int16_t points;
  std::int16_t last_zs;  ///< the entries' Zs are the first so many
  std::int16_t zs;
};

/// With a fixed P beside a fresh Q, the multiples of P are built once, and no step may make them.
class CoZTable {
 public:
  using Plan = CoZProgram;

  CoZTable(const Context& context, const CoZProgram& program);

  /// As Method::precompute.
  void build(const Group& group, std::size_t first, const PointsIn& points) const;

  [[nodiscard]] const Slot* slots() const { return slots_; }

 private:
  [[nodiscard]] Affine point(int number) const {
    return {number == CoZProgram::none ? nullptr : slots_[number].limbs()};
  }
  /// False when a point is infinity, or two operands coincide up to sign.
  [[nodiscard]] bool follow_steps(const Group& group) const;
  /// By ordinary doublings and additions, which are right for any points.
  void build_alone(const Group& group, std::size_t entry) const;

  CoZProgram program_;
  Slot* slots_;
  Limb* zs_;
  Points<Accumulator> spare_;
};

}  // namespace ecbench
