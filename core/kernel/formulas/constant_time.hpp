#pragma once

#include "core/kernel/formulas/law.hpp"
#include "core/kernel/group/capabilities.hpp"

namespace ecbench {

/// The ConstantTime capability, less its additions, for a system whose doubling and `scale` have no
/// branch and are right for the neutral element too.
template <class Coordinates>
class MaskedMoves : public ConstantTime {
 public:
  explicit MaskedMoves(const Coordinates& coordinates) : c_(coordinates), f(coordinates.f) {}

  void look_up(Affine r, Points<Affine> table, Limb index, Limb negate) const final {
    f.note_scan(table.limbs, table.size);
    const std::size_t size = limbs_of<Entry>();
    Local<Entry> neutral, found;
    c_.set_neutral(entry(neutral));
    for (std::size_t j = 0; j < size; ++j) found.limbs[j] = neutral.limbs[j] & mask_if_zero(index);
    for (std::size_t i = 0; i < table.size; ++i) {
      const Limb wanted = mask_if_zero(index ^ (i + 1));
      const Limb* const held = table[i].limbs;
#pragma GCC unroll 12
      for (std::size_t j = 0; j < size; ++j) found.limbs[j] |= held[j] & wanted;
    }
    typename Coordinates::Spare spare;
    c_.copy(entry(r.limbs), entry(found));
    replace(entry(r.limbs), c_.negated(entry(found), spare), negate);
  }

  void swap(Accumulator a, Accumulator b, Limb mask) const final {
    f.swap(a.limbs, b.limbs, mask, Coordinates::template size_of<Point>);
  }

  void select(Accumulator r, Accumulator p, Limb mask) const final {
    replace(point(r.limbs), point(p.limbs), mask);
  }

  void double_times(Accumulator r, int count) const final {
    double_repeatedly(c_, point(r.limbs), count);
  }

  /// The inverse of zero is zero, so a point at infinity comes out as (0, 0).
  void write(PointOut out, Accumulator p) const final {
    typename Coordinates::Element inverse;
    f.invert_fixed(inverse, c_.divisor(point(p.limbs)));
    Local<Entry> affine;
    c_.scale(entry(affine), point(p.limbs), inverse);
    c_.write(out, entry(affine));
  }

 protected:
  using Point = typename Coordinates::Point;
  using Entry = typename Coordinates::Entry;
  template <class View>
  using Local = typename Coordinates::template Local<View>;

  [[nodiscard]] ECBENCH_INLINE Point point(Limb* p) const { return c_.template view<Point>(p); }
  [[nodiscard]] ECBENCH_INLINE Entry entry(Limb* p) const { return c_.template view<Entry>(p); }

  /// r = p under the mask.
  template <class View>
  ECBENCH_INLINE void replace(View r, View p, Limb mask) const {
    c_.each_coordinate([&](Limb* to, const Limb* from) { f.replace(to, from, mask); }, r, p);
  }

  const Coordinates& c_;
  const typename Coordinates::FieldType& f;

 private:
  template <class View>
  [[nodiscard]] std::size_t limbs_of() const {
    return Coordinates::template size_of<View> * f.limbs();
  }
};

}  // namespace ecbench
