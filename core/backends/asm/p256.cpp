#include "core/asm/quad_kernels.hpp"
#include "core/backends/asm/inlined.hpp"

namespace ecbench {

template std::unique_ptr<Group> inlined_group<x86::QuadKernel<x86::P256>>(const GroupRequest&);

}  // namespace ecbench
