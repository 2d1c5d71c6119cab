#include "core/asm/wide_kernels.hpp"
#include "core/backends/asm/inlined.hpp"

namespace ecbench {

template std::unique_ptr<Group> inlined_group<x86::WideKernel<x86::P384>>(const GroupRequest&);

}  // namespace ecbench
