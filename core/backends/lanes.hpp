// The back ends that work on several values at once.
#pragma once

#include "core/curve/form.hpp"
#include "core/lanes/kit.hpp"

namespace ecbench {

struct LaneBackend : Described {
  const VectorUnit* unit;  ///< null where this build or processor lacks it
  std::size_t lanes;
  std::string needs;
  /// Ticks a lane for a product: so many, and so many more for each multiplying instruction. Zero
  /// for one that `auto` never takes.
  double ticks = 0, ticks_each = 0;
};

/// From the one that `auto` would rather have.
std::vector<LaneBackend> lane_backends();

/// 1 for any other name.
std::size_t lanes_of(const std::string& backend);

/// Throws Unsupported when this processor or curve rules the back end out.
std::unique_ptr<LaneKit> make_kit(const Curve& curve, const std::string& backend, Tally* tally);

/// For elements that are packed as usual, but in the kit's Montgomery form.
Routines packed_routines(const LaneKit& kit);

/// Estimates for one product in the curve's field.
struct ProductTicks {
  double scalar, in_a_lane;
};

/// Nothing where the back end cannot run, or is only for tests.
std::optional<ProductTicks> product_ticks(const Curve& curve, const LaneBackend& backend);

}  // namespace ecbench
