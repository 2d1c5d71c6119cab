#include "core/backends/asm/inlined.hpp"

namespace ecbench {

template std::unique_ptr<Group> inlined_group<x86::AnyPrime>(const GroupRequest&);

}  // namespace ecbench
