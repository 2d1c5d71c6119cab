// Finite fields on GMP integers. Slow, and sharing no code with the back ends: the reference is
// written over these. Each kind is a file of core/curve/fields, and a line of registry.inc there.
#pragma once

#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "core/base/integer.hpp"
#include "core/kernel/field/routines.hpp"

namespace ecbench {

/// A key of a curve that states its field, as files and rows have it.
struct DefiningKey {
  std::string name;
  std::variant<Integer, int, std::vector<int>, std::string> value;

  bool operator==(const DefiningKey&) const = default;
};

class FiniteField {
 public:
  virtual ~FiniteField() = default;

  /// Why this is no field that ecbench can use; empty when it is one.
  [[nodiscard]] virtual std::string flaw() const = 0;
  [[nodiscard]] virtual std::vector<DefiningKey> keys() const = 0;
  /// The prime or the polynomial, as a sum of powers.
  [[nodiscard]] virtual std::string modulus_text() const = 0;

  /// The value of an expression as people write one. Throws InputError.
  [[nodiscard]] virtual Integer read(std::string_view text) const = 0;
  /// The element that a user means by `value`, where there is one; otherwise `value`.
  [[nodiscard]] virtual Integer element(const Integer& value) const = 0;
  [[nodiscard]] virtual bool holds(const Integer& value) const {
    return value >= 0 && value < size;
  }

  [[nodiscard]] virtual Integer add(const Integer& a, const Integer& b) const = 0;
  [[nodiscard]] virtual Integer sub(const Integer& a, const Integer& b) const = 0;
  [[nodiscard]] virtual Integer mul(const Integer& a, const Integer& b) const = 0;
  /// Zero when `a` has no inverse.
  [[nodiscard]] virtual Integer inv(const Integer& a) const = 0;
  [[nodiscard]] Integer divide(const Integer& a, const Integer& b) const { return mul(a, inv(b)); }
  [[nodiscard]] Integer power(const Integer& a, const Integer& exponent) const;
  /// Every one, in rising order.
  [[nodiscard]] virtual std::vector<Integer> square_roots(const Integer& a) const = 0;

  /// The prime or binary field that this one extends; or else this one.
  [[nodiscard]] virtual const FiniteField& ground() const { return *this; }
  /// a^q, for the size q of that field.
  [[nodiscard]] virtual Integer conjugate(const Integer& a) const { return a; }
  /// An element is `degree` *parts* from that field, c0 + c1 i. As an integer it has each on limbs
  /// of its own, with c0 lowest.
  [[nodiscard]] Integer part(const Integer& a, int which) const;
  [[nodiscard]] Integer joined(const Integer& c0, const Integer& c1) const;
  /// The elements in rising order, for an index below `size`.
  [[nodiscard]] Integer nth(const Integer& index) const;

  /// What the back ends' routines need to know of it.
  [[nodiscard]] virtual Modulus constants() const = 0;

  std::string kind;  ///< the name of its FieldKind
  Integer characteristic;
  Integer size;
  Integer modulus;  ///< of the ground field: p, or the coefficients of the polynomial
  int degree = 1;   ///< over the ground field
  int bits = 0;     ///< of all the parts of an element
};

using FieldPtr = std::shared_ptr<const FiniteField>;

struct CurveParameters;

struct FieldKind {
  std::string name;  ///< the `field` of a curve
  std::string key;   ///< the key of a curve that defines such a field
  /// Null where the curve lacks that key.
  FieldPtr (*make)(const CurveParameters&);
};

/// A curve's field is of the last kind whose key it has.
const std::vector<FieldKind>& field_kinds();

FieldPtr prime_field(const Integer& p);

}  // namespace ecbench
