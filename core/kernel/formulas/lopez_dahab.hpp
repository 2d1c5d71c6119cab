#pragma once

#include "core/kernel/formulas/binary_law.hpp"

namespace ecbench {

/// (X, Y, Z) with x = X/Z, y = Y/Z^2 (López and Dahab, 1998). A product by a or b is one more M
/// than stated, unless that coefficient is 0 or 1.
template <class F>
struct LopezDahab : BinaryLaw<F> {
  using BinaryLaw<F>::BinaryLaw, BinaryLaw<F>::f, BinaryLaw<F>::at;
  using Element = typename F::Element;
  using In = const Limb*;
  static constexpr std::size_t size = 3;

  [[nodiscard]] In z(In p) const { return at(p, 2); }
  void lift(Limb* r) const { f.copy(at(r, 2), f.one()); }
  void negated_y(Limb* r, In p) const { f.add(r, at(p, 1), f.mul(p, z(p)), Linear::negate); }

  void scale(Limb* out, In p, In inverse) const {
    f.mul(out, p, inverse);
    f.mul(at(out, 1), at(p, 1), f.sqr(inverse));
  }

  /// 3M + 5S.
  void double_point(Limb* r) const {
    const Element xx = f.sqr(r);
    const Element zz = f.sqr(z(r));
    const Element yy = f.sqr(at(r, 1));
    Element bz4 = f.sqr(zz);
    f.mul(at(r, 2), xx, zz);
    if (!this->b_is_one) f.mul(bz4, bz4, this->b.data());
    f.add(r, f.sqr(xx), bz4);
    Element factor = f.add(yy, bz4);
    this->add_a_times(factor, z(r));
    f.add(at(r, 1), f.mul(bz4, z(r)), f.mul(r, factor));
  }

  /// madd-2005-dl (Al-Daoud et al.). 8M + 5S.
  Sum add_mixed(Limb* r, In x, In y) const {
    const Element run = f.add(r, f.mul(x, z(r)));
    const Element rise = f.add(at(r, 1), f.mul(y, f.sqr(z(r))));
    if (f.is_zero(run)) return this->same_x(rise);
    const Element c = f.mul(run, z(r));
    Element factor = f.add(rise, f.sqr(run));
    this->add_a_times(factor, c);
    f.sqr(at(r, 2), c);
    f.add(r, f.sqr(rise), f.mul(c, factor));
    const Element line = f.mul(f.add(f.mul(x, z(r)), r), f.add(f.mul(rise, c), z(r)));
    f.add(at(r, 1), line, f.mul(f.add(x, y), f.sqr(z(r))));
    return Sum::done;
  }

  /// add-2005-dl (Higuchi and Takagi). 13M + 4S.
  Sum add(Limb* r, In q, In y) const {
    const Element u1 = f.mul(r, z(q));
    const Element u2 = f.mul(q, z(r));
    const Element s1 = f.mul(at(r, 1), f.sqr(z(q)));
    const Element s2 = f.mul(y, f.sqr(z(r)));
    const Element run = f.add(u1, u2);
    const Element rise = f.add(s1, s2);
    if (f.is_zero(run)) return this->same_x(rise);
    const Element uu1 = f.sqr(u1);
    const Element uu2 = f.sqr(u2);
    const Element run2 = f.add(uu1, uu2);
    const Element j = f.mul(rise, run);
    f.mul(at(r, 2), run2, f.mul(z(r), z(q)));
    f.add(r, f.mul(u1, f.add(s2, uu2)), f.mul(u2, f.add(uu1, s1)));
    const Element first = f.mul(f.add(f.mul(u1, j), f.mul(run2, s1)), run2);
    f.add(at(r, 1), first, f.mul(f.add(j, z(r)), r));
    return Sum::done;
  }

  /// r = (1 - mu tau)p on a Koblitz curve (Doche, Kohel and Sica, 2009), for finite p other than r.
  /// 2M + 1S for a = 1, 2M + 2S for a = 0.
  void conjugate_frobenius(Limb* r, In p) const {
    f.sqr(r, f.add(p, z(p)));
    f.mul(at(r, 2), p, z(p));
    f.mul(at(r, 1), at(p, 1), f.add(f.add(at(p, 1), r), z(r)));
    if (this->a_is_zero) f.add(at(r, 1), at(r, 1), f.sqr(z(r)));
  }
};

}  // namespace ecbench
