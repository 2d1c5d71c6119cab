#pragma once

#include <type_traits>

#include "core/kernel/formulas/batch_affine.hpp"
#include "core/kernel/formulas/field_view_over.hpp"
#include "core/kernel/group/group.hpp"
#include "core/kernel/group/shared_inversion.hpp"

namespace ecbench {

/// One line of a form's list of coordinate systems. Of those with one name, a curve takes the first
/// that fits it.
template <class ItsGroup>
struct SystemEntry {
  const char* group_type;  ///< ItsGroup as C++, in the form's namespace and over a field `F`
  const char* name;
  const char* description;
  bool (*fits)(const CurveConstants&) = nullptr;
};

#define ECBENCH_SYSTEM(group, ...) \
  SystemEntry<group> { #group, __VA_ARGS__ }

/// The Group of a coordinate system (see law.hpp). The neutral element, and equal and opposite
/// operands, are dealt with here, once.
template <class Coordinates>
class GroupOver : public Group {
 public:
  GroupOver(const CurveConstants& curve, const Routines& routines, Tally* tally)
      : c_(curve, routines, tally), field_(c_.f) {}

  [[nodiscard]] std::size_t element_limbs() const final { return c_.f.limbs(); }
  [[nodiscard]] std::size_t accumulator_limbs() const final { return limbs_of<Point>(); }
  [[nodiscard]] std::size_t affine_limbs() const final { return limbs_of<Entry>(); }
  [[nodiscard]] const FieldView& field() const final { return field_; }

  void read(Affine r, PointIn p) const final { c_.read(view(r), p); }
  void write(PointOut out, Affine p) const final { c_.write(out, view(p)); }

  [[nodiscard]] bool is_infinity(Affine p) const final { return c_.is_neutral(view(p)); }
  void set_infinity(Affine r) const final { c_.set_neutral(view(r)); }
  void set_infinity(Accumulator r) const final { c_.set_neutral(view(r)); }
  void set(Accumulator r, Accumulator p) const final { c_.copy(view(r), view(p)); }
  void set(Accumulator r, Affine p) const final {
    if (is_infinity(p)) return set_infinity(r);
    c_.lift(view(r), view(p));
  }

  void negate(Accumulator r) const final {
    Spare spare;
    if (!is_infinity(r)) c_.copy(view(r), c_.negated(view(r), spare));
  }

  void double_times(Accumulator r, int count) const final {
    if (!is_infinity(r)) double_repeatedly(c_, view(r), count);
  }

  void triple_times(Accumulator r, int count) const final {
    for (int i = 1; i <= count && !is_infinity(r); ++i) {
      if (!triple_by_formula(c_, view(r), i == count))
        double_and_add_itself(r, 1, &Tally::triplings);
    }
  }

  void quintuple_times(Accumulator r, int count) const final {
    for (int i = 0; i < count && !is_infinity(r); ++i) {
      if (!quintuple_by_formula(c_, view(r))) double_and_add_itself(r, 2, &Tally::quintuplings);
    }
  }

  void add(Accumulator r, Accumulator q, bool subtract) const final {
    if (is_infinity(q)) return;
    if (is_infinity(r)) return load(r, q, subtract);
    Spare spare;
    conclude(r, c_.add(view(r), subtract ? c_.negated(view(q), spare) : view(q)), q);
  }

  void add(Accumulator r, Affine q, bool subtract) const final {
    if (is_infinity(q)) return;
    if (is_infinity(r)) return load(r, q, subtract);
    Spare spare;
    conclude(r, c_.add_mixed(view(r), subtract ? c_.negated(view(q), spare) : view(q)), q);
  }

  void normalize(Points<Affine> out, Points<Accumulator> points) const final {
    if constexpr (std::is_same_v<Point, Entry>) {
      for (std::size_t i = 0; i < points.size; ++i) c_.copy(view(out[i]), view(points[i]));
    } else {
      for (std::size_t i = 0; i < points.size; ++i) {
        if (is_infinity(points[i])) set_infinity(out[i]);
      }
      share_inversion(
          c_.f, points.size, [&](std::size_t i) { return is_infinity(points[i]); },
          [&](std::size_t i) { return c_.divisor(view(points[i])); },
          [&](std::size_t i) { return out[i].limbs; },
          [&](std::size_t i, const Limb* inverse) {
            c_.scale(view(out[i]), view(points[i]), inverse);
          });
    }
  }

  [[nodiscard]] bool on_curve(Affine p) const final {
    return is_infinity(p) || c_.on_curve(view(p));
  }

 protected:
  using Point = typename Coordinates::Point;
  using Entry = typename Coordinates::Entry;

  [[nodiscard]] ECBENCH_INLINE Point view(Accumulator p) const {
    return c_.template view<Point>(p.limbs);
  }
  [[nodiscard]] ECBENCH_INLINE Entry view(Affine p) const {
    return c_.template view<Entry>(p.limbs);
  }
  [[nodiscard]] ECBENCH_INLINE bool is_infinity(Accumulator p) const {
    return c_.is_neutral(view(p));
  }

  Coordinates c_;

 private:
  using Spare = typename Coordinates::Spare;

  template <class View>
  [[nodiscard]] std::size_t limbs_of() const {
    return Coordinates::template size_of<View> * c_.f.limbs();
  }

  [[gnu::noinline]] void double_and_add_itself(Accumulator r, int doublings,
                                               std::uint64_t Tally::* counted_as) const {
    typename Coordinates::template Local<Point> once;
    set(Accumulator{once}, r);
    double_times(r, doublings);
    add(r, Accumulator{once}, false);
    c_.f.note_as(counted_as);
  }

  template <class Handle>
  void load(Accumulator r, Handle q, bool subtract) const {
    set(r, q);
    if (subtract) negate(r);
  }

  template <class Handle>
  ECBENCH_INLINE void conclude(Accumulator r, Sum outcome, Handle operand) const {
    if (outcome == Sum::equal) return double_times(r, 1);
    c_.f.note(PointOperation::addition, operand.limbs);
    if constexpr (std::is_same_v<Handle, Affine> && !std::is_same_v<Point, Entry>) {
      c_.f.note_as(&Tally::mixed_additions);
    }
    if (outcome == Sum::opposite) set_infinity(r);
  }

  FieldViewOver<typename Coordinates::FieldType> field_;
};

/// The group of a system whose law has a `denominator`.
template <class Coordinates>
class ChordGroup : public GroupOver<Coordinates> {
 public:
  using GroupOver<Coordinates>::GroupOver;

  [[nodiscard]] const AffineSums* affine_sums() const final {
    if constexpr (requires { Coordinates::FieldType::in_lanes; }) return nullptr;
    const AffineSums* const others = this->c_.f.data().routines.affine_sums;
    return others != nullptr ? others : &sums_;
  }

 private:
  BatchAffine<typename Coordinates::Law> sums_{this->c_};
};

}  // namespace ecbench
