#pragma once

#include "core/kernel/formulas/law.hpp"
#include "core/kernel/group/capabilities.hpp"

namespace ecbench {

inline constexpr const char* xz_description =
    "(X, Z) with x = X/Z, for montgomery-ladder alone; y is recovered at the end";

/// A point up to its sign: x = X/Z.
template <class F>
struct Xz {
  typename F::Ref x, z;
};

/// A point whose x is X * x_factor / divisor, and whose y is y / divisor.
template <class F>
struct Recovered {
  typename F::Element x_factor, y, divisor;
};

/// The `xz` system of a form: its affine group, for the points that go in and come out, and a
/// ladder. `Steps` is made from that group's law, and has
///   step(r0, r1, x, swap)   XLadder::step, for a difference with this x
///   double_x(r)             r = 2r
///   add_x(r, p, q, x, z)    r = p + q, for a difference with this X and Z; a null z is 1
///   recover(r0, r1, p)      the Recovered r0, where r1 = r0 + p; its divisor is 0 if any is O
///   constant_time           whether `step` and `recover` are
template <class AffineGroup, class Steps>
class XOnlyGroup final : public AffineGroup, private XLadder, private DifferentialSteps {
  using AffineGroup::c_, AffineGroup::view;
  using F = typename Steps::FieldType;
  using Element = typename F::Element;

 public:
  using AffineGroup::AffineGroup;

  [[nodiscard]] const XLadder* x_only() const override { return this; }

 private:
  struct Rungs {
    Xz<F> r0, r1;
  };

  [[nodiscard]] ECBENCH_INLINE Rungs rungs(Limb* state) const {
    return c_.template view<Rungs>(state);
  }

  [[nodiscard]] bool is_constant_time() const override { return Steps::constant_time; }

  void start(Limb* state, Affine p) const override {
    const auto& f = c_.f;
    const auto [r0, r1] = rungs(state);
    f.copy(r0.x, f.one());
    f.copy(r0.z, f.zero());
    f.copy(r1.x, view(p).x);
    f.copy(r1.z, f.one());
  }

  void step(Limb* state, Affine p, Limb swap) const override {
    c_.f.note(PointOperation::double_and_add);
    steps_.step(rungs(state).r0, rungs(state).r1, view(p).x, swap);
  }

  void finish_x(Accumulator r, Limb* state, Limb swap) const override {
    const Xz<F> r0 = swapped(state, swap).r0;
    c_.f.copy(view(r).x, c_.f.cold_mul(r0.x, inverse(r0.z)));
    c_.f.copy(view(r).y, c_.f.zero());
  }

  /// The inverse of zero is zero, which leaves (0, 0). That is right unless r0 is -p.
  void finish(Accumulator product, Limb* state, Affine base, Limb swap) const override {
    const auto& f = c_.f;
    const auto [r0, r1] = swapped(state, swap);
    const Xy<F> r = view(product), p = view(base);
    const Recovered<F> found = steps_.recover(r0, r1, p);
    const Element scale = inverse(found.divisor);
    f.copy(r.x, f.cold_mul(f.cold_mul(r0.x, found.x_factor), scale));
    f.copy(r.y, f.cold_mul(found.y, scale));
    Element spare;
    const Xy<F> minus_p = c_.negated(p, spare);
    f.replace(r.x, minus_p.x, f.zero_mask(r1.z));
    f.replace(r.y, minus_p.y, f.zero_mask(r1.z));
  }

  [[nodiscard]] const DifferentialSteps* differential() const override { return this; }

  /// Views are not const, and the formulas write only to their results.
  [[nodiscard]] ECBENCH_INLINE Xz<F> pair(const Limb* p) const {
    return c_.template view<Xz<F>>(const_cast<Limb*>(p));
  }

  void copy(Limb* r, const Limb* p) const override { c_.copy(pair(r), pair(p)); }

  void twice(Limb* r, const Limb* p) const override {
    c_.f.note(PointOperation::doubling);
    copy(r, p);
    steps_.double_x(pair(r));
  }

  using AffineGroup::add;
  void add(Limb* r, const Limb* p, const Limb* q, const Limb* other, bool z_is_one) const override {
    c_.f.note(PointOperation::addition);
    if (z_is_one) c_.f.note_as(&Tally::mixed_additions);
    Element x, z;
    steps_.add_x({x, z}, pair(p), pair(q), pair(other).x, z_is_one ? nullptr : pair(other).z);
    c_.copy(pair(r), {x, z});
  }

  Rungs swapped(Limb* state, Limb swap) const {
    c_.f.swap(rungs(state).r0.x, rungs(state).r1.x, swap, 2);
    return rungs(state);
  }

  [[nodiscard]] Element inverse(const Limb* a) const {
    Element r;
    Steps::constant_time ? c_.f.invert_fixed(r, a) : c_.f.invert(r, a);
    return r;
  }

  Steps steps_{c_};
};

/// What every `Steps` starts from.
template <class Law>
struct StepsOf {
  using FieldType = typename Law::FieldType;
  using Element = typename Law::Element;
  using In = typename Law::In;

  explicit StepsOf(const Law& its_law) : law(its_law), f(its_law.f) {}

  const Law& law;
  const FieldType& f;
};

}  // namespace ecbench
