#include "cli/base/tool.hpp"

#include <fmt/format.h>
#include <link.h>

#include <cstring>

namespace ecbench {
namespace {

#ifdef __clang__
constexpr const char* compiler = "clang " __clang_version__;
#else
constexpr const char* compiler = "gcc " __VERSION__;
#endif

/// The GNU build id among the ELF notes of one segment, in hex.
std::string build_id_in(const unsigned char* notes, std::size_t size, std::size_t alignment) {
  const auto aligned = [&](std::size_t offset) { return (offset + alignment - 1) & -alignment; };
  std::string hex;
  for (std::size_t at = 0; hex.empty() && at + sizeof(ElfW(Nhdr)) <= size;) {
    ElfW(Nhdr) note;
    std::memcpy(&note, notes + at, sizeof note);
    const std::size_t start = aligned(at + sizeof note + note.n_namesz);
    for (std::size_t i = 0; note.n_type == NT_GNU_BUILD_ID && i < note.n_descsz; ++i) {
      hex += fmt::format("{:02x}", notes[start + i]);
    }
    at = aligned(start + note.n_descsz);
  }
  return hex;
}

std::string build_id() {
  std::string id;
  const auto visit = [](dl_phdr_info* object, std::size_t, void* found) {
    for (int i = 0; i < object->dlpi_phnum; ++i) {
      const auto& segment = object->dlpi_phdr[i];
      if (segment.p_type != PT_NOTE) continue;
      const auto* notes = reinterpret_cast<unsigned char*>(object->dlpi_addr + segment.p_vaddr);
      *static_cast<std::string*>(found) += build_id_in(notes, segment.p_memsz, segment.p_align);
    }
    return 1;  // the first object is the program itself
  };
  dl_iterate_phdr(visit, &id);
  return id;
}

}  // namespace

Record tool_record() {
  return Record()
      .set("name", "ecbench")
      .set("version", ECBENCH_VERSION)
      .set("commit", text_or_null(source_commit))
      .set("compiler", compiler)
      .set("flags", ECBENCH_FLAGS)
      .set("build_id", text_or_null(build_id()));
}

}  // namespace ecbench
