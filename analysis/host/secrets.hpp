// Valgrind's memcheck reports each branch and address that depends on an undefined value. So a
// secret that is marked as undefined is traced (Langley's ctgrind, 2010). Elsewhere these do
// nothing.
#pragma once

#include <cstddef>

namespace ecbench {

void mark_secret(const void* memory, std::size_t bytes);
/// For a result that anyone may know, such as a status or a public key.
void mark_public(const void* memory, std::size_t bytes);

/// For this thread. Calls come in pairs, and may nest.
void pause_reports();
void resume_reports();

/// Pauses them while it lives, as for the reading out of a finished result.
struct UnreportedScope {
  UnreportedScope() { pause_reports(); }
  UnreportedScope(const UnreportedScope&) = delete;
  UnreportedScope& operator=(const UnreportedScope&) = delete;
  ~UnreportedScope() { resume_reports(); }
};

}  // namespace ecbench
