#pragma once

#include "core/curve/curve.hpp"
#include "core/kernel/field/routines.hpp"
#include "core/kernel/field/safegcd.hpp"

namespace ecbench {

Modulus modulus_of(const Curve& curve);

/// One field under one set of routines: its constants, and the work that is too long to inline.
struct FieldData : Modulus {
  FieldData(const Curve& curve, const Routines& chosen);

  void from_integer(Limb* r, const Limb* value) const;
  void to_integer(Limb* value, const Limb* a) const;
  [[nodiscard]] FieldInteger element(const Integer& value) const;

  /// The routines' own; else safegcd in a prime field and Itoh-Tsujii in a binary one. Zero gives
  /// zero.
  void invert_vartime(Limb* r, const Limb* a) const;

  Routines routines;
  FieldInteger one{1};
  FieldInteger radix_squared{1};  ///< turns an integer into Montgomery form
  SafeGcd gcd;
};

}  // namespace ecbench
