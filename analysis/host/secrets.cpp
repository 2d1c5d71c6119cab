#include "analysis/host/secrets.hpp"

#if ECBENCH_HAS_VALGRIND
#include <valgrind/memcheck.h>
#endif

namespace ecbench {

#if ECBENCH_HAS_VALGRIND
void mark_secret(const void* memory, std::size_t bytes) {
  static_cast<void>(VALGRIND_MAKE_MEM_UNDEFINED(memory, bytes));
}
void mark_public(const void* memory, std::size_t bytes) {
  static_cast<void>(VALGRIND_MAKE_MEM_DEFINED(memory, bytes));
}
void pause_reports() { VALGRIND_DISABLE_ERROR_REPORTING; }
void resume_reports() { VALGRIND_ENABLE_ERROR_REPORTING; }
#else
void mark_secret(const void* /*memory*/, std::size_t /*bytes*/) {}
void mark_public(const void* /*memory*/, std::size_t /*bytes*/) {}
void pause_reports() {}
void resume_reports() {}
#endif

}  // namespace ecbench
