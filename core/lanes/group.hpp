#pragma once

#include "core/kernel/group/group.hpp"

namespace ecbench {

/// A coordinate system over LaneField.
class LaneGroup {
 public:
  /// Each of its points is one for every lane. It knows no infinity: see field.hpp.
  [[nodiscard]] virtual const Group& wide() const = 0;

  /// Negates the lanes of the mask.
  virtual void negate(Affine r, Limb mask) const = 0;

  /// For a law of chords and tangents: AffineSums::add_each on packed points, none at infinity.
  /// Each pair differs in x, or else every pair is `equal`. `work` holds two wide elements for each
  /// vector of additions.
  virtual void add_each(std::span<const Addition> additions, bool equal, Limb* work) const = 0;

 protected:
  ~LaneGroup() = default;
};

}  // namespace ecbench
