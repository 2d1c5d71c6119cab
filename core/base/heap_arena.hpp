#pragma once

#include <vector>

#include "core/kernel/base/arena.hpp"

namespace ecbench {

/// An arena that owns blocks of the heap. It throws Broken when the machine cannot give one.
class HeapArena final : public Arena {
 public:
  explicit HeapArena(Mode mode = Mode::real) : Arena(mode) {}
  /// The static tables of an arena that has had the same requests; and for a thread of the
  /// `same_sum` its other tables too, and its Purpose::term_scratch.
  struct Loan {
    const HeapArena* owner;
    bool same_sum = false;
  };
  explicit HeapArena(Loan loan) : Arena(Mode::real), loan_(loan) {}
  ~HeapArena();

  /// Every table, in order of allocation.
  [[nodiscard]] std::vector<std::span<std::byte>> tables() const;

  /// Of all that it has on loan.
  [[nodiscard]] std::size_t borrowed_bytes() const;

 private:
  struct Block {
    Purpose purpose;
    std::span<std::byte> bytes;
    bool owned;
  };

  void* take(Purpose purpose, std::size_t bytes) override;

  Loan loan_{};
  std::vector<Block> blocks_;
};

}  // namespace ecbench
