#pragma once

#include "core/algorithms/algorithm.hpp"

namespace ecbench {

inline constexpr int widest_signed_table = 22;

/// In a smaller batch, an inversion a row costs more than affine additions save.
inline constexpr std::size_t least_affine_batch = 32;

std::size_t signed_table_points(const Curve& curve, int w);

/// The width with the fewest cycles for a fixed base, within 16 MiB, or 256 MiB for a batch of
/// 1,024 or more, and within `most_bytes`.
int signed_table_width(const Curve& curve, std::size_t batch, std::size_t most_bytes = SIZE_MAX);

}  // namespace ecbench
