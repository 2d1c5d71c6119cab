// OpenSSL on Montgomery and Edwards curves, which it offers only as protocols.
#pragma once

#include "analysis/baselines/adapter.hpp"

namespace ecbench {

/// Throws Unsupported.
ContextPtr open_openssl_evp(const ecbench_task& task, ecbench_notes& notes);

}  // namespace ecbench
