#include "core/kernel/field/field_data.hpp"

#include <algorithm>

namespace ecbench {
namespace {

/// a^(2^m - 2), by an addition chain on the k of a^(2^k - 1) (Itoh and Tsujii, 1988).
void invert_binary(Limb* r, const Limb* a, const Modulus& modulus, const Routines& routines) {
  const unsigned target = modulus.degree - 1;
  FieldInteger power, shifted;
  std::copy_n(a, modulus.limbs, power.begin());
  for (int bit = static_cast<int>(std::bit_width(target)) - 2; bit >= 0; --bit) {
    routines.sqr(shifted.data(), power.data(), modulus);
    routines.sqr_times(shifted.data(), 1, static_cast<int>(target >> (bit + 1)) - 1, modulus);
    routines.mul(power.data(), power.data(), shifted.data(), modulus);
    if ((target >> bit & 1) != 0) {
      routines.sqr(power.data(), power.data(), modulus);
      routines.mul(power.data(), power.data(), a, modulus);
    }
  }
  routines.sqr(r, power.data(), modulus);
}

}  // namespace

Modulus modulus_of(const Curve& curve) {
  Modulus modulus{.limbs = curve.limbs};
  if (curve.is_binary()) {
    modulus.degree = curve.field_bits;
    modulus.tail_size = static_cast<int>(curve.poly.size()) - 1;
    std::copy(curve.poly.begin() + 1, curve.poly.end(), modulus.tail.begin());
  } else {
    modulus.p = to_field_integer(curve.p);
    modulus.montgomery_factor = 0 - word_inverse(modulus.p[0]);
  }
  return modulus;
}

FieldData::FieldData(const Curve& curve, const Routines& chosen)
    : Modulus(modulus_of(curve)), routines(chosen) {
  if (curve.is_binary()) return;
  const Integer radix =
      (Integer(1) << (routines.montgomery ? limb_bits * curve.limbs : 0)) % curve.p;
  const Integer squared = radix * radix % curve.p;
  one = to_field_integer(radix);
  radix_squared = to_field_integer(squared);
  gcd = SafeGcd(to_scalar(curve.p), to_scalar(squared));
}

void FieldData::from_integer(Limb* r, const Limb* value) const {
  if (routines.montgomery) return routines.mul(r, value, radix_squared.data(), *this);
  for (std::size_t i = 0; i < limbs; ++i) r[i] = opaque(value[i]);
}

void FieldData::to_integer(Limb* value, const Limb* a) const {
  static constexpr FieldInteger integer_one{1};
  if (routines.montgomery) return routines.mul(value, a, integer_one.data(), *this);
  for (std::size_t i = 0; i < limbs; ++i) value[i] = opaque(a[i]);
}

FieldInteger FieldData::element(const Integer& value) const {
  FieldInteger r = to_field_integer(value);
  from_integer(r.data(), r.data());
  return r;
}

void FieldData::invert_vartime(Limb* r, const Limb* a) const {
  if (routines.invert != nullptr) return routines.invert(r, a, *this);
  if (degree != 0) return invert_binary(r, a, *this, routines);
  gcd.invert_vartime(r, a);
}

}  // namespace ecbench
