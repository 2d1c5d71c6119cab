// A quadratic extension in lanes. A wide element is the wide c0, and then the wide c1.
#pragma once

#include "core/lanes/routines.hpp"

namespace ecbench {

/// With i^2 = s i + t.
struct LaneExtension {
  /// Those of the extension, but `replace`, which stays that of one part. They take a LaneModulus
  /// that points here.
  [[nodiscard]] LaneRoutines routines() const;

  LaneRoutines ground;
  LaneModulus modulus;  ///< of the ground field
  std::size_t lanes;
  LaneModulus::Wide s, minus_t;
  bool s_is_zero, t_is_minus_one;
};

}  // namespace ecbench
