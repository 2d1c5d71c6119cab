#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace ecbench {

/// What a piece of an algorithm's memory is for.
enum class Use {
  static_table,   ///< points built once, at set-up
  table,          ///< points built in every operation
  scratch,        ///< accumulators, digits and other working memory of an operation
  setup_scratch,  ///< working memory that only set-up needs
};

/// Exact bytes, without padding.
struct Footprint {
  std::size_t table_points = 0;
  std::size_t table_bytes = 0;  ///< the static part included
  std::size_t static_table_bytes = 0;
  std::size_t scratch_bytes = 0;
  std::size_t setup_scratch_bytes = 0;

  /// The most that set-up or an operation needs at once, less the stack.
  [[nodiscard]] std::size_t peak_bytes() const {
    const std::size_t setup = static_table_bytes + setup_scratch_bytes;
    return setup > table_bytes + scratch_bytes ? setup : table_bytes + scratch_bytes;
  }
};

/// All the memory of one multiplier. Methods allocate in their constructors and nowhere else, so
/// an operation never touches the heap, and a counting arena can size a method without building it.
class Arena {
 public:
  enum class Mode {
    real,
    counting,  ///< adds up the requests and hands out null pointers
  };

  explicit Arena(Mode mode) : mode_(mode) {}
  /// An arena whose static tables are those of `owner`, which must have had the same requests.
  explicit Arena(const Arena* owner) : mode_(Mode::real), owner_(owner) {}
  Arena(const Arena&) = delete;
  Arena& operator=(const Arena&) = delete;
  ~Arena();

  /// Zeroed memory for `count` items of `item_bytes`; a table's items are points.
  /// Throws Unsupported when the machine cannot give it.
  void* allocate(Use use, std::size_t count, std::size_t item_bytes);

  /// Scratch for `count` values of a trivial type.
  template <class T>
  T* scratch(std::size_t count) {
    return static_cast<T*>(allocate(Use::scratch, count, sizeof(T)));
  }

  [[nodiscard]] const Footprint& footprint() const { return footprint_; }

  /// Every table, in order of allocation.
  [[nodiscard]] std::vector<std::span<std::byte>> tables() const;

 private:
  struct Block {
    Use use;
    std::span<std::byte> bytes;
    bool owned;
  };

  Mode mode_;
  const Arena* owner_ = nullptr;
  Footprint footprint_;
  std::vector<Block> blocks_;
};

}  // namespace ecbench
