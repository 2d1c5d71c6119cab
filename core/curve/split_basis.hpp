// Short splits of zero: what core/kernel/recode/lattice.hpp rounds a scalar to.
#pragma once

#include "core/curve/curve.hpp"

namespace ecbench {

struct SplitBasis {
  using Vector = std::vector<Integer>;

  std::vector<Vector> vectors;
  Vector shares;  ///< (n, 0, ...) is the sum of the vectors, each times its share
  int part_bits;  ///< rounding leaves no part whose magnitude has more
};

/// For one endomorphism or two. It is worked out once.
const SplitBasis& split_basis(const Integer& n, std::span<const Endomorphism> maps);

}  // namespace ecbench
