// The coordinate systems of Montgomery curves.
#pragma once

#include "core/kernel/formulas/affine.hpp"
#include "core/kernel/formulas/group_over.hpp"
#include "core/kernel/formulas/montgomery/xz.hpp"

namespace ecbench::montgomery {

template <class F>
using AffineGroup = ChordGroup<AffineCoordinates<AffineLaw<F>>>;
template <class F>
using LadderGroup = XOnlyGroup<AffineGroup<F>, Steps<F>>;

struct Systems {
  static constexpr const char* folder = "montgomery";

  template <class F>
  static void each(const auto& visit) {
    visit(ECBENCH_SYSTEM(AffineGroup<F>, "affine", "(x, y): an inversion in every operation"));
    visit(ECBENCH_SYSTEM(LadderGroup<F>, "xz", xz_description));
  }
};

}  // namespace ecbench::montgomery
