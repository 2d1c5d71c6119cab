#pragma once

#include "core/kernel/recode/mixed_radix.hpp"

namespace ecbench {

/// The tree search of Doche and Habsieger (2008). A number that 2 and 3 do not divide has two
/// children: its neighbours, less those factors. Each level keeps the `bound` smallest, until one
/// is 1. The digits are 1 and -1.
class DoubleBaseRecoder final : public MixedRecoder {
 public:
  static constexpr int max_bound = 16;

  explicit DoubleBaseRecoder(int bound) : bound_(bound) {}

  [[nodiscard]] std::size_t max_steps(int bits) const override {
    return MixedWriter::max_steps(max_levels(bits) + 1, bits + max_levels(bits));
  }
  [[nodiscard]] std::size_t work_limbs(int bits) const override {
    return numbers() * limbs_for(bits + 1) + limbs_for(8 * max_levels(bits) * bound_);
  }
  std::size_t recode(ScalarIn k, MixedStep* steps, Limb* work) const override;

 private:
  /// One neighbour of an odd number is a multiple of 4.
  static constexpr int max_levels(int bits) { return bits / 2 + 1; }
  /// Parents, children and one on trial.
  [[nodiscard]] std::size_t numbers() const { return 2 * bound_ + 1; }

  /// Leaves at moves[level * bound] whether that level adds 1, and returns the number of levels.
  int search(ScalarIn k, std::size_t limbs, Limb* work, std::uint8_t* moves) const;

  int bound_;
};

}  // namespace ecbench
