#include "core/base/heap_arena.hpp"

#include <sys/mman.h>

#include <cstdlib>
#include <cstring>
#include <string>

#include "core/base/errors.hpp"

namespace ecbench {
namespace {

constexpr std::size_t cache_line = 64;
constexpr std::size_t huge_page = std::size_t{2} << 20;

/// Large tables are read at random, so they go on huge pages to spare the TLB.
std::byte* allocate_zeroed(std::size_t bytes) {
  const std::size_t alignment = bytes >= huge_page / 2 ? huge_page : cache_line;
  const std::size_t rounded = (bytes + alignment - 1) / alignment * alignment;
  void* memory = std::aligned_alloc(alignment, rounded);
  if (memory == nullptr) {
    throw Broken("this machine cannot give " + std::to_string(bytes) + " bytes of memory");
  }
#ifdef MADV_HUGEPAGE
  if (alignment == huge_page) madvise(memory, rounded, MADV_HUGEPAGE);
#endif
  return static_cast<std::byte*>(std::memset(memory, 0, bytes));
}

}  // namespace

HeapArena::~HeapArena() {
  for (const Block& block : blocks_) {
    if (block.owned) std::free(block.bytes.data());
  }
}

void* HeapArena::take(Purpose purpose, std::size_t bytes) {
  const bool shared =
      loan_.owner != nullptr &&
      (purpose == Purpose::static_table ||
       (loan_.same_sum && (purpose == Purpose::table || purpose == Purpose::term_scratch)));
  std::byte* memory =
      shared ? loan_.owner->blocks_[blocks_.size()].bytes.data() : allocate_zeroed(bytes);
  blocks_.push_back({purpose, {memory, bytes}, !shared});
  return memory;
}

std::size_t HeapArena::borrowed_bytes() const {
  std::size_t bytes = 0;
  for (const Block& block : blocks_) {
    if (!block.owned) bytes += block.bytes.size();
  }
  return bytes;
}

std::vector<std::span<std::byte>> HeapArena::tables() const {
  std::vector<std::span<std::byte>> found;
  for (const Block& block : blocks_) {
    if (block.purpose == Purpose::table || block.purpose == Purpose::static_table)
      found.push_back(block.bytes);
  }
  return found;
}

}  // namespace ecbench
