#include "analysis/host/placement.hpp"

#include <alloca.h>
#include <fcntl.h>
#include <link.h>
#include <sys/mman.h>
#include <unistd.h>

#include <cstdint>
#include <vector>

namespace ecbench {
namespace {

class CodeMover {
 public:
  CodeMover() = default;
  CodeMover(const CodeMover&) = delete;
  CodeMover& operator=(const CodeMover&) = delete;
  ~CodeMover() {
    close(memory_);
    close(page_map_);
  }

  /// A write through /proc/self/mem gives a page of a file a private copy, as for a breakpoint.
  void move(std::uintptr_t start, std::uintptr_t end) const {
    constexpr std::uint64_t present = std::uint64_t{1} << 63, of_a_file = std::uint64_t{1} << 61;
    const std::uintptr_t first = start / page_;
    std::vector<std::uint64_t> entries((end + page_ - 1) / page_ - first);
    const std::size_t size = entries.size() * sizeof entries[0];
    if (pread(page_map_, entries.data(), size, first * sizeof entries[0]) < 0) return;
    std::vector<std::pair<off_t, std::vector<char>>> pages;
    for (std::size_t i = 0; i < entries.size(); ++i) {
      if ((entries[i] & present) == 0) continue;
      auto& [address, bytes] = pages.emplace_back((first + i) * page_, page_);
      if (pread(memory_, bytes.data(), page_, address) != std::ssize(bytes)) return;
      // Earlier copies are all freed first, so that they come back in another order.
      if ((entries[i] & of_a_file) == 0)
        madvise(reinterpret_cast<void*>(address), page_, MADV_DONTNEED);
    }
    for (const auto& [address, bytes] : pages) {
      if (pwrite(memory_, bytes.data(), page_, address) < 0) return;
    }
  }

 private:
  std::size_t page_ = sysconf(_SC_PAGESIZE);
  int memory_ = open("/proc/self/mem", O_RDWR | O_CLOEXEC);
  int page_map_ = open("/proc/self/pagemap", O_RDONLY | O_CLOEXEC);
};

}  // namespace

void move_code() {
  CodeMover mover;
  const auto visit = [](dl_phdr_info* object, std::size_t, void* data) {
    for (int i = 0; i < object->dlpi_phnum; ++i) {
      const auto& segment = object->dlpi_phdr[i];
      if (segment.p_type != PT_LOAD || (segment.p_flags & PF_X) == 0) continue;
      const std::uintptr_t start = object->dlpi_addr + segment.p_vaddr;
      static_cast<CodeMover*>(data)->move(start, start + segment.p_memsz);
    }
    return 0;
  };
  dl_iterate_phdr(visit, &mover);
}

[[gnu::noinline]] void with_stack_offset(std::size_t bytes, const std::function<void()>& work) {
  volatile char* const gap = static_cast<char*>(alloca(bytes + 1));
  *gap = 0;
  work();
  *gap = 0;
}

}  // namespace ecbench
