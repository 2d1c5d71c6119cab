// Recodings of one scalar in which each position has the radix 2 or 3.
#pragma once

#include "core/kernel/recode/columns.hpp"

namespace ecbench {

/// What is left of the scalar is this code's digit, plus 2^twos 3^threes times what is left after.
struct MixedStep {
  Code code;
  std::uint8_t twos, threes;
};

/// Writes steps from the lowest up.
class MixedWriter {
 public:
  /// The steps that so many digits other than 0 may take, among so many positions.
  static constexpr std::size_t max_steps(int digits, int positions) {
    return 1 + digits + positions / most;
  }

  explicit MixedWriter(MixedStep* steps) : first_(steps), last_(steps) { *last_ = {}; }

  /// A division must stand between two digits.
  void digit(Code code) {
    if (code == 0) return;
    if (last_->twos != 0 || last_->threes != 0) ++last_;
    *last_ = {code, 0, 0};
  }

  void divide(int twos, int threes) {
    twos += last_->twos;
    threes += last_->threes;
    for (;; *++last_ = {}) {
      twos -= last_->twos = static_cast<std::uint8_t>(std::min(twos, +most));
      threes -= last_->threes = static_cast<std::uint8_t>(std::min(threes, +most));
      if (twos == 0 && threes == 0) return;
    }
  }

  [[nodiscard]] std::size_t count() const { return last_ - first_ + 1; }

 private:
  static constexpr int most = 255;

  MixedStep* first_;
  MixedStep* last_;
};

class MixedRecoder {
 public:
  /// The most steps, and the limbs of working memory, for a scalar of up to `bits` bits.
  [[nodiscard]] virtual std::size_t max_steps(int bits) const = 0;
  [[nodiscard]] virtual std::size_t work_limbs(int /*bits*/) const { return 0; }

  /// Returns the number of steps.
  virtual std::size_t recode(ScalarIn k, MixedStep* steps, Limb* work) const = 0;

 protected:
  ~MixedRecoder() = default;
};

}  // namespace ecbench
