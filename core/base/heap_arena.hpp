#pragma once

#include <vector>

#include "core/kernel/base/arena.hpp"

namespace ecbench {

/// An arena that owns blocks of the heap. It throws Unsupported when the machine cannot give one.
class HeapArena final : public Arena {
 public:
  explicit HeapArena(Mode mode = Mode::real) : Arena(mode) {}
  /// An arena whose static tables are those of `owner`, which must have had the same requests.
  explicit HeapArena(const HeapArena* owner) : Arena(Mode::real), owner_(owner) {}
  ~HeapArena();

  /// Every table, in order of allocation.
  [[nodiscard]] std::vector<std::span<std::byte>> tables() const;

 private:
  struct Block {
    Use use;
    std::span<std::byte> bytes;
    bool owned;
  };

  void* take(Use use, std::size_t bytes) override;

  const HeapArena* owner_ = nullptr;
  std::vector<Block> blocks_;
};

}  // namespace ecbench
