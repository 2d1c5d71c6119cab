// The network that `kind: network` simulates.
#pragma once

#include <cstdint>
#include <string>

namespace ecbench {

/// Point-to-point links. Node 0 sends every message to the node farthest from it.
struct NetworkModel {
  static constexpr int most_nodes = 64;
  static constexpr int most_messages = 10000;

  std::string topology = "line";  ///< one of `topologies()`
  int nodes = 5;                  ///< at least 2
  std::uint64_t bits_per_second = 5'000'000;
  double delay_seconds = 0.002;
  int messages = 1;
};

}  // namespace ecbench
