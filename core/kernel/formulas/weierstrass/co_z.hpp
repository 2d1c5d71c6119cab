#pragma once

#include "core/kernel/formulas/weierstrass/jacobian.hpp"
#include "core/kernel/group/group.hpp"
#include "core/kernel/group/shared_inversion.hpp"

namespace ecbench::weierstrass {

/// The CoZ capability of a Jacobian group. The short names are those of Goundar, Joye and Miyaji,
/// "Co-Z addition formulae and binary ladders on elliptic curves" (2010).
template <class F>
class CoZFormulas final : public CoZ {
 public:
  CoZFormulas(const Jacobian<F>& coordinates, const Group& group)
      : c_(coordinates), f(coordinates.f), group_(group) {}

  /// (r + q) + r, where the first addition leaves r under the new Z for free. 13M + 5S.
  void double_add(Accumulator sum, Affine addend, bool subtract) const override {
    const Point r = view(sum);
    const Pair q = view(addend);
    if (!c_.is_neutral(r) && !c_.is_neutral(q)) {
      Element spare, h, rise;
      c_.differences(h, rise, r, subtract ? c_.negated(q, spare) : q);
      if (!f.is_zero(h)) {
        f.note(PointOperation::double_and_add, addend.limbs);
        f.note_as(&Tally::mixed_additions);
        Element old_x, old_y;
        f.mul(r.z, r.z, h);
        add_update(r, r, {old_x, old_y}, h, rise);
        f.sub(h, r.x, old_x);  // 0 only for 2r + q = 0, and then Z = 0 is right
        c_.add_xyz(r, {old_x, old_y}, r.z, h, f.sub(r.y, old_y));
        return;
      }
    }
    group_.double_times(sum, 1);
    group_.add(sum, addend, subtract);
  }

  /// Dimitrov, Imbert and Mishra (2005), for Z = 1. 7M + 5S.
  void triple(Accumulator tripled, Affine operand) const override {
    const Point r = view(tripled);
    const Pair p = view(operand);
    if (c_.is_neutral(p)) return c_.set_neutral(r);
    f.note(PointOperation::tripling, operand.limbs);
    const Element yy = f.twice(f.sqr(p.y));
    const Element m = f.twice(c_.half_tangent(p.x));
    const Element t = f.twice(f.sqr(yy));
    const Element e = f.sub(f.template times<3>(f.twice(f.mul(p.x, yy))), f.sqr(m));
    const Element ee = f.sqr(e);
    const Element u = f.sub(f.mul(m, e), t);
    const Element cubic = f.sub(f.template times<4>(f.mul(u, f.sub(t, u))), f.mul(e, ee));
    f.sub(r.x, f.mul(p.x, ee), f.template times<4>(f.mul(yy, u)));
    f.mul(r.y, p.y, cubic);
    f.copy(r.z, e);
  }

  /// Longa and Miri (2008). Each entry's Z is the one before times its ratio, so the inverse of
  /// the last gives all the others. 9M + 3S an entry.
  bool chain_multiples(Points<Affine> table, bool odd, Limb* ratios) const override {
    ECBENCH_ASSERT(table.size >= 2);
    const Pair p = view(table[0]);
    if (c_.is_neutral(p)) return false;
    Element step_x, step_y, other_x, other_y;
    const Pair step{step_x, step_y}, other{other_x, other_y};
    double_update(odd ? step : view(table[1]), odd ? other : step, p);
    Limb* const common = ratios;
    f.copy(common, p.y);
    for (std::size_t i = odd ? 1 : 2; i < table.size; ++i) {
      f.note(PointOperation::addition);
      add_shared(view(table[i]), step, i == 1 ? other : view(table[i - 1]), f.at(ratios, i));
      f.mul(common, common, f.at(ratios, i));
    }
    return !f.is_zero(common);
  }

  void normalize_multiples(Points<Affine> table, Limb* ratios) const override {
    Limb* const common = ratios;
    for (std::size_t i = table.size - 1; i > 0; --i) {
      c_.scale(view(table[i]), view(table[i]), common);
      if (i > 1) f.mul(common, common, f.at(ratios, i));
    }
  }

  /// chen2023 Alg. 2. 5M + 3S.
  void sum_and_difference(Affine sum, Affine difference, Limb* common, Affine p,
                          Affine q) const override {
    add_both_signs(view(sum), view(difference), view(p), view(q), common);
  }

  /// chen2023 Alg. 1, with the product that its Y of the sum lacks. 9M + 4S.
  void sum_and_difference(Affine sum, Affine difference, Limb* common, Accumulator first,
                          Affine second) const override {
    const Point p = view(first);
    const Pair q = view(second);
    const Element zz = f.sqr(p.z);
    Element x = f.mul(q.x, zz);
    Element y = f.mul(q.y, f.mul(zz, p.z));
    add_both_signs(view(sum), view(difference), p, {x, y}, common);
    f.mul(common, common, p.z);
    f.note_as(&Tally::mixed_additions);
    f.note_as(&Tally::mixed_additions);
  }

  /// chen2023 Alg. A5, with Montgomery's trick. 8M + 1S a pair less 3M, and 1I.
  bool normalize_pairs(const Affine* points, Limb* zs, std::size_t count) const override {
    if (!invert_each(zs, f.at(zs, count), count)) return false;
    for (std::size_t i = 0; i < count; ++i) scale_each({points + 2 * i, 2}, f.at(zs, i));
    return true;
  }

  /// With one Z, a sum or a difference is 4M + 2S, and both are 5M + 3S. Bringing an operand under
  /// the other's Z is 3M + 1S, and each Z that the new one takes in is 1M.
  void table_step(const CoZStep& step) const override {
    if (step.q.xy.limbs == nullptr) return double_step(step);
    Pair p = view(step.p.xy), q = view(step.q.xy);
    const bool apart = step.p.z != step.q.z;
    Element px, py, qx, qy;
    if (apart && step.p.z != nullptr) q = rescaled({qx, qy}, q, step.p.z);
    if (apart && step.q.z != nullptr) p = rescaled({px, py}, p, step.q.z);
    f.sub(step.z, q.x, p.x);
    const Element hh = f.cold_sqr(step.z);
    if (step.p.z != nullptr) f.copy(step.z, f.cold_mul(step.z, step.p.z));
    const Element v1 = f.cold_mul(p.x, hh);
    const Element v2 = f.cold_mul(q.x, hh);
    if (apart && step.q.z != nullptr) f.copy(step.z, f.cold_mul(step.z, step.q.z));
    const Element t = f.cold_mul(p.y, f.sub(v2, v1));
    const Element both = f.add(v1, v2);
    const auto follow_chord = [&](Affine result, In fall) {
      f.note(PointOperation::addition);
      if ((step.p.z == nullptr) != (step.q.z == nullptr)) f.note_as(&Tally::mixed_additions);
      const Pair r = view(result);
      f.sub(r.x, f.cold_sqr(fall), both);
      f.sub(r.y, f.cold_mul(fall, f.sub(r.x, v1)), t);
    };
    if (step.sum.limbs != nullptr) follow_chord(step.sum, f.sub(p.y, q.y));
    if (step.difference.limbs != nullptr) follow_chord(step.difference, f.add(p.y, q.y));
    if (step.again.limbs == nullptr) return;
    f.copy(view(step.again).x, v1);
    f.copy(view(step.again).y, t);
  }

  /// 3M an element less 3M, and 1I.
  bool invert_each(Limb* zs, Limb* products, std::size_t count) const override {
    const auto z = [&](std::size_t i) { return f.at(zs, i); };
    for (std::size_t i = 0; i < count; ++i) {
      if (f.is_zero(z(i))) return false;
    }
    share_inversion(
        f, count, skip_none, z, [&](std::size_t i) { return f.at(products, i); },
        [&](std::size_t i, In inverse) { f.copy(z(i), inverse); });
    return true;
  }

  /// 1M + 1S, and 2M a point.
  void scale_each(std::span<const Affine> points, const Limb* inverse) const override {
    const Element squared = f.sqr(inverse);
    const Element cubed = f.mul(squared, inverse);
    for (const Affine point : points) {
      const Pair p = view(point);
      f.mul(p.x, p.x, squared);
      f.mul(p.y, p.y, cubed);
    }
  }

  void ladder_start(Accumulator r0, Accumulator r1, Affine p) const override {
    double_update(view(r1), view(r0), view(p));
    f.copy(view(r0).z, view(p).y);
    f.copy(view(r1).z, view(p).y);
  }

  /// ZADDC, then ZADDU of the sum and the difference. 11M + 5S.
  void ladder_step(Accumulator lower, Accumulator upper) const override {
    f.note(PointOperation::double_and_add);
    const Point r0 = view(lower), r1 = view(upper);
    Element h;
    add_conjugate(r1, r0, r0, r1, h);
    f.mul(r0.z, r0.z, h);
    add_shared(r0, r1, r0, h);
    f.mul(r0.z, r0.z, h);
    f.copy(r1.z, r0.z);
  }

 private:
  using Element = typename F::Element;
  using In = typename F::In;
  using Ref = typename F::Ref;
  using Point = Xyz<F>;
  using Pair = Xy<F>;  ///< of a point whose Z is kept elsewhere

  [[nodiscard]] ECBENCH_INLINE Point view(Accumulator p) const {
    return c_.template view<Point>(p.limbs);
  }
  [[nodiscard]] ECBENCH_INLINE Pair view(Affine p) const { return c_.template view<Pair>(p.limbs); }

  /// DBLU: 2p and p, under Z = y. 2M + 4S.
  void double_update(Pair doubled, Pair same, Pair p) const {
    f.note(PointOperation::doubling);
    c_.copy(doubled, p);
    c_.double_xy(doubled, f.sqr(p.y), c_.half_tangent(p.x), same);
  }

  /// The sum of p and the point that differs from it by (h, rise), and p again in `same`, both
  /// under h times their Z. `same` may be p. 4M + 2S.
  ECBENCH_INLINE void add_update(Pair sum, Pair p, Pair same, In h, In rise) const {
    const Element hh = f.sqr(h);
    c_.add_xy(sum, p, rise, hh, f.mul(h, hh), same);
  }

  /// ZADDU: sum = p + q, and p is brought under the new Z, which is the old times h.
  void add_shared(Pair sum, Pair p, Pair q, Ref h) const {
    f.sub(h, q.x, p.x);
    add_update(sum, p, p, h, f.sub(q.y, p.y));
  }

  /// ZADDC: p + q and p - q, under the old Z times h. 5M + 3S.
  void add_conjugate(Pair sum, Pair difference, Pair p, Pair q, Ref h) const {
    f.sub(h, q.x, p.x);
    const Element hh = f.sqr(h);
    const Element rise = f.sub(q.y, p.y);
    const Element fall = f.add(q.y, p.y);
    const Element v1 = f.mul(p.x, hh);
    const Element v2 = f.mul(q.x, hh);
    const Element t = f.mul(p.y, f.sub(v2, v1));
    const Element both = f.add(v1, v2);
    f.sub(sum.x, f.sqr(rise), both);
    f.sub(difference.x, f.sqr(fall), both);
    f.sub(sum.y, f.mul(rise, f.sub(v1, sum.x)), t);
    f.sub(difference.y, f.mul(fall, f.sub(difference.x, v1)), t);
  }

  ECBENCH_INLINE void add_both_signs(Pair sum, Pair difference, Pair p, Pair q, Ref h) const {
    ECBENCH_ASSERT(sum.x != p.x && sum.x != q.x && difference.x != p.x && difference.x != q.x);
    f.note(PointOperation::addition);
    f.note(PointOperation::addition);
    add_conjugate(sum, difference, p, q, h);
  }

  /// p, with its Z times z.
  Pair rescaled(Pair r, Pair p, In z) const {
    const Element zz = f.cold_sqr(z);
    const Element yz = f.cold_mul(p.y, z);
    f.copy(r.x, f.cold_mul(p.x, zz));
    f.copy(r.y, f.cold_mul(yz, zz));
    return r;
  }

  /// 2M + 4S from an affine point, and otherwise Jacobian's doubling.
  void double_step(const CoZStep& step) const {
    Element spare_x, spare_y;
    const Pair p = view(step.p.xy), doubled = view(step.sum);
    const Pair again = step.again.limbs != nullptr ? view(step.again) : Pair{spare_x, spare_y};
    f.copy(step.z, p.y);
    if (step.p.z == nullptr) return double_update(doubled, again, p);
    f.note(PointOperation::doubling);
    f.copy(step.z, f.cold_mul(p.y, step.p.z));
    Element zz;
    if (c_.kind != CoefficientA::zero) f.copy(zz, f.cold_sqr(step.p.z));
    c_.copy(doubled, p);
    c_.double_xy(doubled, f.cold_sqr(p.y), c_.half_slope(p.x, zz), again);
  }

  const Jacobian<F>& c_;
  const F& f;
  const Group& group_;
};

}  // namespace ecbench::weierstrass
