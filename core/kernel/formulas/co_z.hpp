#pragma once

#include "core/kernel/formulas/jacobian.hpp"
#include "core/kernel/group/group.hpp"

namespace ecbench {

/// The CoZ capability of a Jacobian group. The short names are those of Goundar, Joye and Miyaji,
/// "Co-Z addition formulae and binary ladders on elliptic curves" (2010).
template <class F>
class CoZFormulas final : public CoZ {
 public:
  CoZFormulas(const Jacobian<F>& coordinates, const Group& group)
      : c_(coordinates), f(coordinates.f), group_(group) {}

  /// (r + q) + r, where the first addition leaves r under the new Z for free. 13M + 5S.
  void double_add(Accumulator r, Affine q, bool subtract) const override {
    if (!f.is_zero(z(r.limbs)) && !c_.is_affine_infinity(q.limbs)) {
      Element negated, h, rise;
      if (subtract) f.negate(negated, y(q.limbs));
      c_.differences(h, rise, r.limbs, q.limbs, subtract ? negated.limbs : y(q.limbs));
      if (!f.is_zero(h)) {
        f.note(PointOperation::double_and_add, q.limbs);
        Pair old;
        f.mul(z(r.limbs), z(r.limbs), h);
        add_update(r.limbs, r.limbs, old, h, rise);
        f.sub(h, r.limbs, old);  // 0 only for 2r + q = 0, and then Z = 0 is right
        c_.add_xyz(r.limbs, old, y(old), z(r.limbs), h, f.sub(y(r.limbs), y(old)));
        return;
      }
    }
    group_.double_times(r, 1);
    group_.add(r, q, subtract);
  }

  /// Dimitrov, Imbert and Mishra (2005), for Z = 1. 7M + 5S.
  void triple(Accumulator r, Affine p) const override {
    if (c_.is_affine_infinity(p.limbs)) return group_.set_infinity(r);
    f.note(PointOperation::double_and_add, p.limbs);
    const Element yy = f.template times<2>(f.sqr(y(p.limbs)));
    const Element m = f.template times<2>(c_.half_tangent(p.limbs));
    const Element t = f.template times<2>(f.sqr(yy));
    const Element e = f.sub(f.template times<3>(f.template times<2>(f.mul(p.limbs, yy))), f.sqr(m));
    const Element ee = f.sqr(e);
    const Element u = f.sub(f.mul(m, e), t);
    const Element cubic = f.sub(f.template times<4>(f.mul(u, f.sub(t, u))), f.mul(e, ee));
    f.sub(r.limbs, f.mul(p.limbs, ee), f.template times<4>(f.mul(yy, u)));
    f.mul(y(r.limbs), y(p.limbs), cubic);
    f.copy(z(r.limbs), e);
  }

  /// Longa and Miri (2008). Each entry's Z is the one before times its ratio, so the inverse of
  /// the last gives all the others. 9M + 3S an entry.
  bool chain_multiples(Points<Affine> table, bool odd, Limb* ratios) const override {
    if (c_.is_affine_infinity(table.limbs)) return false;
    Pair step, other;
    double_update(odd ? step.limbs : table[1].limbs, odd ? other.limbs : step.limbs, table.limbs);
    Limb* const common = ratios;
    f.copy(common, y(table.limbs));
    const std::size_t first = odd ? 1 : 2;
    for (std::size_t i = first; i < table.size; ++i) {
      f.note(PointOperation::addition);
      add_shared(table[i].limbs, step, i == 1 ? other.limbs : table[i - 1].limbs, c_.at(ratios, i));
      f.mul(common, common, c_.at(ratios, i));
    }
    return !f.is_zero(common);
  }

  void normalize_multiples(Points<Affine> table, Limb* ratios) const override {
    Limb* const common = ratios;
    for (std::size_t i = table.size - 1; i > 0; --i) {
      c_.scale(table[i].limbs, table[i].limbs, common);
      if (i > 1) f.mul(common, common, c_.at(ratios, i));
    }
  }

  /// chen2023 Alg. 2. 5M + 3S.
  void sum_and_difference(Affine sum, Affine difference, Limb* common, Affine p,
                          Affine q) const override {
    f.note(PointOperation::addition);
    f.note(PointOperation::addition);
    add_conjugate(sum.limbs, difference.limbs, p.limbs, q.limbs, common);
  }

  /// chen2023 Alg. 1, with the product that its Y of the sum lacks. 9M + 4S.
  void sum_and_difference(Affine sum, Affine difference, Limb* common, Accumulator p,
                          Affine q) const override {
    const Element zz = f.sqr(z(p.limbs));
    Pair scaled;
    f.mul(scaled, q.limbs, zz);
    f.mul(y(scaled), y(q.limbs), f.mul(zz, z(p.limbs)));
    sum_and_difference(sum, difference, common, Affine{p.limbs}, Affine{scaled.limbs});
    f.mul(common, common, z(p.limbs));
  }

  /// chen2023 Alg. A5, with Montgomery's trick. 8M + 1S a pair less 3M, and 1I.
  bool normalize_pairs(const Affine* points, Limb* zs, std::size_t count) const override {
    Limb* const products = c_.at(zs, count);
    f.copy(products, zs);
    for (std::size_t i = 1; i < count; ++i) {
      f.mul(c_.at(products, i), c_.at(products, i - 1), c_.at(zs, i));
    }
    if (f.is_zero(c_.at(products, count - 1))) return false;
    Element running = f.invert(c_.at(products, count - 1));
    for (std::size_t i = count - 1; i > 0; --i) {
      scale_pair(points + 2 * i, f.mul(running, c_.at(products, i - 1)));
      f.mul(running, running, c_.at(zs, i));
    }
    scale_pair(points, running);
    return true;
  }

  void ladder_start(Accumulator r0, Accumulator r1, Affine p) const override {
    double_update(r1.limbs, r0.limbs, p.limbs);
    f.copy(z(r0.limbs), y(p.limbs));
    f.copy(z(r1.limbs), y(p.limbs));
  }

  /// ZADDC, then ZADDU of the sum and the difference. 11M + 5S.
  void ladder_step(Accumulator r0, Accumulator r1) const override {
    f.note(PointOperation::double_and_add);
    Element h;
    add_conjugate(r1.limbs, r0.limbs, r0.limbs, r1.limbs, h);
    f.mul(z(r0.limbs), z(r0.limbs), h);
    add_shared(r0.limbs, r1.limbs, r0.limbs, h);
    f.mul(z(r0.limbs), z(r0.limbs), h);
    f.copy(z(r1.limbs), z(r0.limbs));
  }

 private:
  using Element = typename F::Element;
  using In = const Limb*;

  /// An X and a Y.
  struct Pair {
    operator Limb*() { return limbs; }
    Limb limbs[2 * sizeof(Element) / sizeof(Limb)];
  };

  ECBENCH_INLINE Limb* y(Limb* p) const { return c_.at(p, 1); }
  ECBENCH_INLINE Limb* z(Limb* p) const { return c_.at(p, 2); }

  /// DBLU: 2p and p, under Z = y. 2M + 4S.
  void double_update(Limb* doubled, Limb* same, Limb* p) const {
    f.note(PointOperation::doubling);
    f.copy(doubled, p, 2);
    c_.double_xy(doubled, f.sqr(y(p)), c_.half_tangent(p), same, y(same));
  }

  /// The sum of p and the point that differs from it by (h, rise), and p again in `same`, both
  /// under h times their Z. `same` may be p. 4M + 2S.
  ECBENCH_INLINE void add_update(Limb* sum, Limb* p, Limb* same, In h, In rise) const {
    const Element hh = f.sqr(h);
    c_.add_xy(sum, p, y(p), rise, hh, f.mul(h, hh), same, y(same));
  }

  /// ZADDU: sum = p + q, and p is brought under the new Z, which is the old times h.
  void add_shared(Limb* sum, Limb* p, Limb* q, Limb* h) const {
    f.sub(h, q, p);
    add_update(sum, p, p, h, f.sub(y(q), y(p)));
  }

  /// ZADDC: p + q and p - q, under the old Z times h. 5M + 3S.
  void add_conjugate(Limb* sum, Limb* difference, Limb* p, Limb* q, Limb* h) const {
    f.sub(h, q, p);
    const Element hh = f.sqr(h);
    const Element rise = f.sub(y(q), y(p));
    const Element fall = f.add(y(q), y(p));
    const Element v1 = f.mul(p, hh);
    const Element v2 = f.mul(q, hh);
    const Element t = f.mul(y(p), f.sub(v2, v1));
    const Element both = f.add(v1, v2);
    f.sub(sum, f.sqr(rise), both);
    f.sub(difference, f.sqr(fall), both);
    f.sub(y(sum), f.mul(rise, f.sub(v1, sum)), t);
    f.sub(y(difference), f.mul(fall, f.sub(difference, v1)), t);
  }

  void scale_pair(const Affine* pair, In inverse) const {
    const Element squared = f.sqr(inverse);
    const Element cubed = f.mul(squared, inverse);
    for (const Affine p : {pair[0], pair[1]}) {
      f.mul(p.limbs, p.limbs, squared);
      f.mul(y(p.limbs), y(p.limbs), cubed);
    }
  }

  const Jacobian<F>& c_;
  const F& f;
  const Group& group_;
};

}  // namespace ecbench
