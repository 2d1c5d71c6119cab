#pragma once

#include <algorithm>

#include "core/backends/field_view.hpp"
#include "core/kernel/formulas/batch_affine.hpp"
#include "core/kernel/group/group.hpp"

namespace ecbench {

/// The Group of a coordinate system (see core/kernel/formulas/law.hpp). The formulas know only
/// finite points; infinity, equal and opposite operands are dealt with here, once.
template <class Coordinates>
class GroupOver : public Group, private AffineSums {
 public:
  GroupOver(const Curve& curve, const FieldData& data, Tally* tally)
      : c_(curve, data, tally), view_(c_.f) {}

  [[nodiscard]] std::size_t element_limbs() const final { return c_.f.limbs(); }
  [[nodiscard]] std::size_t accumulator_limbs() const final { return size * c_.f.limbs(); }
  [[nodiscard]] std::size_t affine_limbs() const final { return 2 * c_.f.limbs(); }
  [[nodiscard]] const AffineSums* affine_sums() const final { return this; }
  [[nodiscard]] const FieldView& field() const final { return view_; }

  void read(Affine r, PointIn p) const final { c_.read(r.limbs, p); }
  void write(PointOut out, Affine p) const final { c_.write(out, p.limbs); }

  [[nodiscard]] bool is_infinity(Affine p) const final { return c_.is_affine_infinity(p.limbs); }
  void set_infinity(Affine r) const final { std::fill_n(r.limbs, affine_limbs(), 0); }
  void set_infinity(Accumulator r) const final { std::fill_n(r.limbs, accumulator_limbs(), 0); }
  void set(Accumulator r, Accumulator p) const final { c_.f.copy(r.limbs, p.limbs, size); }
  void set(Accumulator r, Affine p) const final {
    if (c_.is_affine_infinity(p.limbs)) return set_infinity(r);
    c_.f.copy(r.limbs, p.limbs, 2);
    c_.lift(r.limbs);
  }

  void negate(Accumulator r) const final {
    if (!is_infinity(r)) c_.negated_y(c_.at(r.limbs, 1), r.limbs);
  }

  void double_times(Accumulator r, int count) const final {
    if (is_infinity(r)) return;
    for (int i = 0; i < count; ++i) {
      c_.f.note(PointOperation::doubling);
      c_.double_point(r.limbs);
    }
  }

  void add(Accumulator r, Accumulator q, bool subtract) const final {
    if (is_infinity(q)) return;
    if (is_infinity(r)) return load(r, q, subtract);
    Element negated;
    if (subtract) c_.negated_y(negated, q.limbs);
    conclude(r, c_.add(r.limbs, q.limbs, subtract ? negated.limbs : c_.at(q.limbs, 1)), q.limbs);
  }

  void add(Accumulator r, Affine q, bool subtract) const final {
    if (c_.is_affine_infinity(q.limbs)) return;
    if (is_infinity(r)) return load(r, q, subtract);
    Element negated;
    if (subtract) c_.negated_affine_y(negated, q.limbs);
    const Limb* const y = subtract ? negated.limbs : c_.at(q.limbs, 1);
    conclude(r, c_.add_mixed(r.limbs, q.limbs, y), q.limbs);
  }

  void normalize(Points<Affine> out, Points<Accumulator> points) const final {
    if constexpr (size == 2) {
      c_.f.copy(out.limbs, points.limbs, 2 * points.size);
    } else {
      share_inversion(out, points);
    }
  }

  void add_each(Points<Affine> sums, const Addend* terms, Limb* products) const final {
    BatchAffine<typename Coordinates::Law>(c_).add_each(sums, terms, products);
  }

  [[nodiscard]] bool on_curve(Affine p) const final {
    return c_.is_affine_infinity(p.limbs) || c_.on_curve(p.limbs);
  }

 protected:
  using Element = typename Coordinates::Element;
  static constexpr std::size_t size = Coordinates::size;

  [[nodiscard]] ECBENCH_INLINE bool is_infinity(Accumulator p) const {
    if constexpr (size == 2) {
      return c_.is_affine_infinity(p.limbs);
    } else {
      return c_.f.is_zero(c_.z(p.limbs));
    }
  }

  Coordinates c_;

 private:
  template <class Handle>
  void load(Accumulator r, Handle q, bool subtract) const {
    set(r, q);
    if (subtract) negate(r);
  }

  ECBENCH_INLINE void conclude(Accumulator r, Sum outcome, const Limb* operand) const {
    if (outcome == Sum::equal) return double_times(r, 1);
    c_.f.note(PointOperation::addition, operand);
    if (outcome == Sum::opposite) set_infinity(r);
  }

  /// Montgomery's trick. The product of the Zs before a point waits in that point's result.
  void share_inversion(Points<Affine> out, Points<Accumulator> points) const {
    const auto& f = c_.f;
    std::size_t first = points.size;
    Element running;
    for (std::size_t i = 0; i < points.size; ++i) {
      if (is_infinity(points[i])) {
        std::fill_n(out[i].limbs, 2 * f.limbs(), 0);
      } else if (first == points.size) {
        first = i;
        f.copy(running, c_.z(points[i].limbs));
      } else {
        f.copy(out[i].limbs, running);
        f.mul(running, running, c_.z(points[i].limbs));
      }
    }
    if (first == points.size) return;
    f.invert(running, running);
    for (std::size_t i = points.size - 1; i > first; --i) {
      if (is_infinity(points[i])) continue;
      const Element inverse = f.mul(running, out[i].limbs);
      f.mul(running, running, c_.z(points[i].limbs));
      c_.scale(out[i].limbs, points[i].limbs, inverse);
    }
    c_.scale(out[first].limbs, points[first].limbs, running);
  }

  FieldViewOver<typename Coordinates::FieldType> view_;
};

}  // namespace ecbench
