// Finite fields on GMP integers. Slow, and sharing no code with the back ends: the reference is
// written over these.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/base/integer.hpp"
#include "core/kernel/field/routines.hpp"

namespace ecbench {

class FiniteField {
 public:
  virtual ~FiniteField() = default;

  /// Why this is no field that ecbench can use; empty when it is one.
  [[nodiscard]] virtual std::string flaw() const = 0;
  /// The element that a user means by `value`, where there is one; otherwise `value`.
  [[nodiscard]] virtual Integer element(const Integer& value) const = 0;

  [[nodiscard]] virtual Integer add(const Integer& a, const Integer& b) const = 0;
  [[nodiscard]] virtual Integer sub(const Integer& a, const Integer& b) const = 0;
  [[nodiscard]] virtual Integer mul(const Integer& a, const Integer& b) const = 0;
  /// Zero when `a` has no inverse.
  [[nodiscard]] virtual Integer inv(const Integer& a) const = 0;
  [[nodiscard]] Integer divide(const Integer& a, const Integer& b) const { return mul(a, inv(b)); }

  /// What the back ends' routines need to know of it.
  [[nodiscard]] virtual Modulus constants() const = 0;

  [[nodiscard]] bool holds(const Integer& value) const { return value >= 0 && value < size; }

  std::string kind;  ///< `prime` or `binary`
  Integer characteristic;
  Integer size;
  Integer modulus;  ///< p, or the coefficients of the polynomial
  int bits = 0;     ///< of the largest element
};

using FieldPtr = std::shared_ptr<const FiniteField>;

FieldPtr prime_field(const Integer& p);
/// GF(2^m) in a polynomial basis, from the exponents of the polynomial.
FieldPtr binary_field(std::vector<int> exponents);

}  // namespace ecbench
