// Brier and Joye, "Weierstrass elliptic curves and side-channel attacks" (2002).
#pragma once

#include "core/kernel/formulas/weierstrass/law.hpp"
#include "core/kernel/formulas/x_only.hpp"

namespace ecbench::weierstrass {

template <class F>
struct Steps : StepsOf<AffineLaw<F>> {
  using Base = StepsOf<AffineLaw<F>>;
  using Base::Base, Base::f, Base::law, typename Base::Element, typename Base::In;
  static constexpr bool constant_time = true;

  /// 11M + 6S, and 2M unless a is 0 or -3. The sum takes the additive form of Izu and Takagi
  /// (2002), which is right for x = 0 too.
  ECBENCH_INLINE void step(Xz<F> r0, Xz<F> r1, In x, Limb swap) const {
    f.swap(r0.x, r1.x, swap, 2);
    add_x(r1, r0, r1, x, nullptr);
    double_x(r0);
  }

  /// 7M + 2S, 1M unless a is 0 or -3, and 2M for a Z. r may be q.
  ECBENCH_INLINE void add_x(Xz<F> r, Xz<F> p, Xz<F> q, In x, In z) const {
    const Element xz = f.mul(p.x, q.z);
    const Element zx = f.mul(p.z, q.x);
    const Element zz = f.mul(p.z, q.z);
    Element factor = f.mul(p.x, q.x);
    if (law.kind != CoefficientA::zero) f.add(factor, factor, times_a(zz));
    f.sqr(r.z, f.sub(xz, zx));
    Element half = f.add(f.mul(f.add(xz, zx), factor), f.twice(f.mul_constant(law.b, f.sqr(zz))));
    if (z != nullptr) f.mul(half, half, z);
    f.sub(r.x, f.twice(half), f.mul(x, r.z));
    if (z != nullptr) f.mul(r.z, r.z, z);
  }

  /// 2y y0 = 2b + (a + x x0)(x + x0) - (x - x0)^2 x1.
  [[nodiscard]] Recovered<F> recover(Xz<F> r0, Xz<F> r1, Xy<F> p) const {
    const auto mul = [&](In u, In v) { return f.cold_mul(u, v); };
    const Element xz = mul(p.x, r0.z);
    const Element product =
        mul(f.add(f.cold_mul_constant(law.a, r0.z), mul(p.x, r0.x)), f.add(xz, r0.x));
    const Element sum = f.add(product, f.twice(f.cold_mul_constant(law.b, f.sqr(r0.z))));
    const Element factor = mul(f.twice(p.y), mul(r0.z, r1.z));
    return {.x_factor = f.copied(factor),
            .y = f.sub(mul(sum, r1.z), mul(f.sqr(f.sub(xz, r0.x)), r1.x)),
            .divisor = mul(factor, r0.z)};
  }

  /// X = (X^2 - aZ^2)^2 - 8bXZ^3 and Z = 4(XZ(X^2 + aZ^2) + bZ^4). 4M + 4S.
  ECBENCH_INLINE void double_x(Xz<F> r) const {
    Element sum = f.sqr(r.x);
    const Element zz = f.sqr(r.z);
    const Element xz2 = f.sub(f.sqr(f.add(r.x, r.z)), f.add(sum, zz));
    Element difference = f.copied(sum);
    if (law.kind != CoefficientA::zero) {
      const Element azz = times_a(zz);
      f.add(sum, sum, azz);
      f.sub(difference, difference, azz);
    }
    const Element bzz4 = f.template times<4>(f.mul_constant(law.b, zz));
    f.sub(r.x, f.sqr(difference), f.mul(xz2, bzz4));
    f.add(r.z, f.twice(f.mul(xz2, sum)), f.mul(bzz4, zz));
  }

 private:
  [[nodiscard]] Element times_a(In value) const {
    if (law.kind == CoefficientA::general) return f.cold_mul_constant(law.a, value);
    return f.sub(value, f.template times<4>(value));
  }
};

}  // namespace ecbench::weierstrass
