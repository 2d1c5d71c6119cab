// The coordinate systems of Montgomery curves.
#pragma once

#include "core/kernel/formulas/affine.hpp"
#include "core/kernel/formulas/group_over.hpp"
#include "core/kernel/formulas/montgomery/xz.hpp"

namespace ecbench::montgomery {

struct Systems {
  template <class F>
  static void each(const auto& visit) {
    using AffineGroup = ChordGroup<AffineCoordinates<AffineLaw<F>>>;
    visit(System<AffineGroup>{"affine", "(x, y): an inversion in every operation"});
    visit(System<XOnlyGroup<AffineGroup, Steps<F>>>{"xz", xz_description});
  }
};

}  // namespace ecbench::montgomery
