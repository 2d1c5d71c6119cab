// What the makers of moves share.
#pragma once

#include <cstring>
#include <vector>

#include "core/kernel/base/limbs.hpp"

namespace ecbench {

/// Gives each value of a chain a register until its last use.
class RegisterFile {
 public:
  /// The first so many are taken for good.
  explicit RegisterFile(std::uint16_t reserved) : count_(reserved), reserved_(reserved) {}

  std::uint16_t take() {
    if (free_.empty()) return count_++;
    const std::uint16_t taken = free_.back();
    free_.pop_back();
    return taken;
  }
  void release(std::uint16_t number) {
    if (number >= reserved_) free_.push_back(number);
  }

  [[nodiscard]] std::size_t count() const { return count_; }

 private:
  std::vector<std::uint16_t> free_;
  std::uint16_t count_, reserved_;
};

template <class AnyMove>
void append_moves(std::vector<Limb>& limbs, const std::vector<AnyMove>& moves) {
  const std::size_t start = limbs.size(), bytes = moves.size() * sizeof(AnyMove);
  limbs.resize(start + (bytes + sizeof(Limb) - 1) / sizeof(Limb));
  std::memcpy(&limbs[start], moves.data(), bytes);
}

}  // namespace ecbench
