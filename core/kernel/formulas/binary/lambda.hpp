// Lambda coordinates (Oliveira, López, Aranha and Rodríguez-Henríquez, 2013). In the views here, y
// holds lambda = x + y/x, or L.
#pragma once

#include "core/kernel/formulas/binary/law.hpp"

namespace ecbench::binary {

/// Affine points as (x, lambda). No point of the subgroup has x = 0.
template <class F>
struct LambdaLaw : AffineLaw<F> {
  ECBENCH_EXTENDS(AffineLaw<F>);
  using Base::a, Base::b;
  using Law = LambdaLaw;
  static constexpr bool divides_by_y = true;
  static constexpr bool holds_lambda = true;

  /// 1M + 1I, which every operation on a fresh point pays.
  void read(Entry r, PointIn p) const {
    Base::read(r, p);
    if (!f.is_zero(r.x)) f.add(r.y, r.x, f.mul(r.y, f.invert(r.x)));
  }

  void write(PointOut out, Entry p) const {
    Element y = f.mul(p.x, f.add(p.x, p.y));
    Base::write(out, {p.x, y});
  }

  Entry negated(Entry p, Spare& spare) const { return this->with_y_plus(p, f.one(), spare); }

  /// (lambda^2 + lambda + a) x^2 = x^4 + b.
  [[nodiscard]] bool on_curve(Entry p) const {
    const Element xx = f.sqr(p.x);
    return f.equal(f.mul(f.add(f.add(f.sqr(p.y), p.y), a), xx), f.add(f.sqr(xx), b));
  }

  /// The projective addition below with both Z = 1, cut in two at its Z3.
  void denominator(Ref d, Entry r, Entry q) const {
    f.mul(d, f.add(r.y, q.y), f.sqr(f.add(r.x, q.x)));
  }

  void add_affine(Entry r, Entry q, In inverse) const {
    const Element rise = f.add(r.y, q.y);
    const Element rise_x = f.mul(rise, q.x);
    const Element numerator = f.sqr(f.add(rise_x, f.sqr(f.add(r.x, q.x))));
    f.mul(r.x, f.mul(f.mul(rise, r.x), rise_x), inverse);
    f.add(r.y, f.add(f.mul(numerator, inverse), r.y), f.one());
  }

  /// 2(x, lambda) has the x t = lambda^2 + lambda + a, and the lambda x^2/t + t + lambda + 1.
  void tangent_denominator(Ref t, Entry r) const { f.add(t, f.add(f.sqr(r.y), r.y), a); }

  void double_affine(Entry r, In inverse) const {
    Element t;
    tangent_denominator(t, r);
    f.add(r.y, f.add(f.add(f.mul(f.sqr(r.x), inverse), t), r.y), f.one());
    f.copy(r.x, t);
  }
};

/// (X, L, Z) with x = X/Z, lambda = L/Z.
template <class F>
struct Lambda : LambdaLaw<F> {
  ECBENCH_EXTENDS(LambdaLaw<F>);
  using Base::negated;
  using Point = Xyz<F>;

  Point negated(Point p, Spare& spare) const { return this->with_y_plus(p, p.z, spare); }

  void scale(Entry out, Point p, In inverse) const {
    f.mul(out.x, p.x, inverse);
    f.mul(out.y, p.y, inverse);
  }

  /// 4M + 4S, and 1M unless a is 0 or 1.
  void double_point(Point r) const {
    const Element lz = f.mul(r.y, r.z);
    const Element zz = f.sqr(r.z);
    const Element xz = f.mul(r.x, r.z);
    Element t = f.add(f.sqr(r.y), lz);
    this->add_a_times(t, zz);
    f.sqr(r.x, t);
    f.mul(r.z, t, zz);
    f.add(r.y, f.add(f.add(f.sqr(xz), r.x), f.mul(t, lz)), r.z);
  }

  /// 9M + 4S, and 1M unless a is 0 or 1.
  bool triple_point(Point r) const { return this->triple_lambda(r); }

  /// 8M + 2S.
  Sum add_mixed(Point r, Entry q) const {
    const Element u2 = f.mul(q.x, r.z);
    const Element rise = f.add(r.y, f.mul(q.y, r.z));
    const Element run2 = f.sqr(f.add(r.x, u2));
    if (f.is_zero(run2)) return this->same_x(rise);
    chord(r, r.x, u2, rise, run2, f.mul(rise, run2));
    return Sum::done;
  }

  /// 11M + 2S.
  Sum add(Point r, Point q) const {
    const Element u1 = f.mul(r.x, q.z);
    const Element u2 = f.mul(q.x, r.z);
    const Element rise = f.add(f.mul(r.y, q.z), f.mul(q.y, r.z));
    const Element run2 = f.sqr(f.add(u1, u2));
    if (f.is_zero(run2)) return this->same_x(rise);
    chord(r, u1, u2, rise, run2, f.mul(f.mul(rise, run2), q.z));
    return Sum::done;
  }

 private:
  /// `growth` is Z3 / Z1. 5M + 1S.
  ECBENCH_INLINE void chord(Point r, In u1, In u2, In rise, In run2, In growth) const {
    const Element rise_u2 = f.mul(rise, u2);
    f.mul(r.x, f.mul(rise, u1), rise_u2);
    f.add(r.y, f.sqr(f.add(rise_u2, run2)), f.mul(growth, f.add(r.y, r.z)));
    f.mul(r.z, growth, r.z);
  }
};

}  // namespace ecbench::binary
