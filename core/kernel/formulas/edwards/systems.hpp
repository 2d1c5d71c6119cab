// The coordinate systems of twisted Edwards curves, and what their groups can do.
#pragma once

#include "core/kernel/formulas/constant_time.hpp"
#include "core/kernel/formulas/edwards/affine.hpp"
#include "core/kernel/formulas/edwards/extended.hpp"
#include "core/kernel/formulas/edwards/inverted.hpp"
#include "core/kernel/formulas/edwards/projective.hpp"
#include "core/kernel/formulas/group_over.hpp"

namespace ecbench::edwards {

/// For a system with an addition that has no exceptional case, and so needs no masks.
template <class Coordinates>
class UnifiedGroup final : public GroupOver<Coordinates> {
 public:
  using GroupOver<Coordinates>::GroupOver;

  [[nodiscard]] const ConstantTime* constant_time() const override { return &masked_; }

 private:
  struct Masked final : MaskedMoves<Coordinates> {
    using MaskedMoves<Coordinates>::MaskedMoves;

    void add(Accumulator r, Affine q, bool /*may_be_equal*/) const override {
      this->f.note(PointOperation::addition);
      this->f.note_as(&Tally::mixed_additions);
      this->c_.add_mixed(this->point(r.limbs), this->entry(q.limbs));
    }
    void add(Accumulator r, Accumulator q, bool /*may_be_equal*/) const override {
      this->f.note(PointOperation::addition);
      this->c_.add_unified(this->point(r.limbs), this->point(q.limbs));
    }
  };

  Masked masked_{this->c_};
};

struct Systems {
  static constexpr const char* folder = "edwards";

  template <class F>
  static void each(const auto& visit) {
    constexpr const char* extended =
        "(X, Y, Z, T) with x = X/Z, y = Y/Z, xy = T/Z; has constant-time formulas";
    visit(ECBENCH_SYSTEM(GroupOver<AffineCoordinates<F>>, "affine",
                         "(x, y): an inversion in every operation"));
    visit(ECBENCH_SYSTEM(UnifiedGroup<Projective<F>>, "projective",
                         "(X, Y, Z) with x = X/Z, y = Y/Z"));
    visit(ECBENCH_SYSTEM(GroupOver<Inverted<F>>, "inverted", "(X, Y, Z) with x = Z/X, y = Z/Y"));
    visit(ECBENCH_SYSTEM(UnifiedGroup<ExtendedMinusOne<F>>, "extended", extended,
                         has_a_of_minus_one));
    visit(ECBENCH_SYSTEM(UnifiedGroup<Extended<F>>, "extended", extended));
  }

  static bool has_a_of_minus_one(const CurveConstants& curve) {
    FieldInteger p_less_one = curve.modulus.prime.p;
    --p_less_one[0];
    return curve.coefficients[0] == p_less_one;
  }
};

}  // namespace ecbench::edwards
