#pragma once

#include "analysis/subjects/inputs.hpp"

namespace ecbench {

/// Any number of seeded points, at about one addition each: point j is (start + j * stride) G.
/// The engine makes them and the reference judges their sums, so a fault here shows as a wrong sum.
class Multiples {
 public:
  Multiples(const Inputs& inputs, std::size_t count);

  [[nodiscard]] Integer logarithm(std::size_t j) const;
  /// Of k[0] times point `first`, plus k[1] times the next, and so on.
  [[nodiscard]] Integer logarithm_of_sum(const ScalarsIn& k, std::size_t first) const;

  PackedPoints points;

 private:
  const Curve& curve_;
  Integer start_, stride_;
};

}  // namespace ecbench
