// Lambda coordinates (Oliveira, López, Aranha and Rodríguez-Henríquez, 2013).
#pragma once

#include "core/kernel/formulas/binary_law.hpp"

namespace ecbench {

/// Affine points as (x, x + y/x). No point of the subgroup has x = 0.
template <class F>
struct LambdaLaw : BinaryLaw<F> {
  using Law = LambdaLaw;
  static constexpr bool divides_by_y = true;
  using BinaryLaw<F>::BinaryLaw, BinaryLaw<F>::f, BinaryLaw<F>::at;
  using Element = typename F::Element;
  using In = const Limb*;

  /// 1M + 1I, which every operation on a fresh point pays.
  void read(Limb* r, PointIn p) const {
    BinaryLaw<F>::read(r, p);
    if (!f.is_zero(r)) f.add(at(r, 1), r, f.mul(at(r, 1), f.invert(r)));
  }

  void write(PointOut out, In p) const {
    f.data().to_integer(out.x, p);
    f.data().to_integer(out.y, f.mul(p, f.add(p, at(p, 1))));
  }

  void negated_affine_y(Limb* r, In p) const { f.add(r, at(p, 1), f.one(), Linear::negate); }

  /// (lambda^2 + lambda + a) x^2 = x^4 + b.
  [[nodiscard]] bool on_curve(In p) const {
    const Element xx = f.sqr(p);
    const Element factor = f.add(f.add(f.sqr(at(p, 1)), at(p, 1)), this->a.data());
    return f.equal(f.mul(factor, xx), f.add(f.sqr(xx), this->b.data()));
  }

  /// The projective addition below with both Z = 1, cut in two at its Z3.
  void denominator(Limb* d, In r, In x, In lambda) const {
    f.mul(d, f.add(at(r, 1), lambda), f.sqr(f.add(r, x)));
  }

  void add_affine(Limb* r, In x, In lambda, In inverse) const {
    const Element rise = f.add(at(r, 1), lambda);
    const Element rise_x = f.mul(rise, x);
    const Element numerator = f.sqr(f.add(rise_x, f.sqr(f.add(r, x))));
    f.mul(r, f.mul(f.mul(rise, r), rise_x), inverse);
    f.add(at(r, 1), f.add(f.mul(numerator, inverse), at(r, 1)), f.one());
  }

  /// 2(x, lambda) has the x t = lambda^2 + lambda + a, and the lambda x^2/t + t + lambda + 1.
  void double_affine(Limb* r) const {
    const Element t = f.add(f.add(f.sqr(at(r, 1)), at(r, 1)), this->a.data());
    f.add(at(r, 1), f.add(f.add(f.mul(f.sqr(r), f.invert(t)), t), at(r, 1)), f.one());
    f.copy(r, t);
  }
};

/// (X, L, Z) with x = X/Z, lambda = L/Z.
template <class F>
struct Lambda : LambdaLaw<F> {
  using LambdaLaw<F>::LambdaLaw, LambdaLaw<F>::f, LambdaLaw<F>::at;
  using Element = typename F::Element;
  using In = const Limb*;
  static constexpr std::size_t size = 3;

  [[nodiscard]] In z(In p) const { return at(p, 2); }
  void lift(Limb* r) const { f.copy(at(r, 2), f.one()); }
  void negated_y(Limb* r, In p) const { f.add(r, at(p, 1), z(p), Linear::negate); }

  void scale(Limb* out, In p, In inverse) const {
    f.mul(out, p, inverse);
    f.mul(at(out, 1), at(p, 1), inverse);
  }

  /// 4M + 4S, and 1M unless a is 0 or 1.
  void double_point(Limb* r) const {
    const Element lz = f.mul(at(r, 1), z(r));
    const Element zz = f.sqr(z(r));
    const Element xz = f.mul(r, z(r));
    Element t = f.add(f.sqr(at(r, 1)), lz);
    this->add_a_times(t, zz);
    f.sqr(r, t);
    f.mul(at(r, 2), t, zz);
    f.add(at(r, 1), f.add(f.add(f.sqr(xz), r), f.mul(t, lz)), z(r));
  }

  /// 8M + 2S.
  Sum add_mixed(Limb* r, In x, In lambda) const {
    const Element u2 = f.mul(x, z(r));
    const Element rise = f.add(at(r, 1), f.mul(lambda, z(r)));
    const Element run2 = f.sqr(f.add(r, u2));
    if (f.is_zero(run2)) return this->same_x(rise);
    chord(r, r, u2, rise, run2, f.mul(rise, run2));
    return Sum::done;
  }

  /// 11M + 2S.
  Sum add(Limb* r, In q, In l2) const {
    const Element u1 = f.mul(r, z(q));
    const Element u2 = f.mul(q, z(r));
    const Element rise = f.add(f.mul(at(r, 1), z(q)), f.mul(l2, z(r)));
    const Element run2 = f.sqr(f.add(u1, u2));
    if (f.is_zero(run2)) return this->same_x(rise);
    chord(r, u1, u2, rise, run2, f.mul(f.mul(rise, run2), z(q)));
    return Sum::done;
  }

 private:
  /// `growth` is Z3 / Z1. 5M + 1S.
  void chord(Limb* r, In u1, In u2, In rise, In run2, In growth) const {
    const Element rise_u2 = f.mul(rise, u2);
    f.mul(r, f.mul(rise, u1), rise_u2);
    f.add(at(r, 1), f.sqr(f.add(rise_u2, run2)), f.mul(growth, f.add(at(r, 1), z(r))));
    f.mul(at(r, 2), growth, z(r));
  }
};

}  // namespace ecbench
