// Sums in chunks, whose memory does not grow with their fresh terms.
#pragma once

#include "core/algorithms/algorithm.hpp"

namespace ecbench {

/// The algorithm with the parameter `chunk`. Its method must also take fewer fresh terms than it
/// was made for. All that it settles, it settles for one chunk.
Algorithm with_chunks(Algorithm algorithm);

/// What `auto` should also try where memory is short. The setting has no group.
std::vector<AlgorithmSpec> offers_in_chunks(const Setting& setting);

}  // namespace ecbench
