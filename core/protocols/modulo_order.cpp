#include "core/protocols/modulo_order.hpp"

#include "core/kernel/base/multiword.hpp"
#include "core/kernel/field/safegcd.hpp"

namespace ecbench {
namespace {

std::size_t limbs_of_r(const Curve& curve) {
  return std::max(curve.limbs, limbs_for(curve.order_bits));
}

}  // namespace

Scalar product_over_r(const Curve& curve, ScalarIn a, const Scalar& b) {
  const std::size_t size = limbs_of_r(curve);
  const Limb* const n = curve.order.limbs.data();
  const Limb factor = 0 - word_inverse(n[0]);
  std::array<Limb, 2 * Scalar::max_limbs> sum;
  std::fill_n(sum.begin(), size + 1, 0);
  for (std::size_t i = 0; i < size; ++i) {
    DoubleLimb top =
        DoubleLimb{sum[size + i]} + add_product(&sum[i], b.limbs.data(), size, a.limb(i));
    top += add_product(&sum[i], n, size, sum[i] * factor);
    sum[size + i] = static_cast<Limb>(top);
    sum[size + i + 1] = static_cast<Limb>(top >> limb_bits);
  }
  const ScalarIn below_2n{&sum[size], size + 1};
  Scalar less;
  const Limb borrow = subtract_limbs(less.limbs.data(), below_2n, curve.order, size);
  add_product(less.limbs.data(), n, size, opaque(borrow & ~below_2n.limbs[size]));
  return less;
}

Scalar r_squared(const Curve& curve) {
  return curve.reduce(Integer(1) << 2 * limb_bits * limbs_of_r(curve));
}

Scalar difference_mod_order(const Curve& curve, ScalarIn a, ScalarIn b) {
  const std::size_t size = limbs_for(curve.order_bits);
  Scalar r;
  const Limb borrow = subtract_limbs(r.limbs.data(), a, b, size);
  add_product(r.limbs.data(), curve.order.limbs.data(), size, opaque(borrow));
  return r;
}

bool is_below_order(const Curve& curve, ScalarIn value) {
  Scalar less;
  return subtract_limbs(less.limbs.data(), value, curve.order, Scalar::max_limbs) != 0;
}

}  // namespace ecbench
