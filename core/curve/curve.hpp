// Curves in Weierstrass form: y^2 = x^3 + ax + b over GF(p), y^2 + xy = x^3 + ax^2 + b over
// GF(2^m).
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/integer.hpp"

namespace ecbench {

enum class FieldKind { prime, binary };

struct CurveParameters {
  std::string name;
  std::vector<std::string> aliases;
  FieldKind field = FieldKind::prime;
  Integer p;              ///< prime fields only
  std::vector<int> poly;  ///< binary fields only: the exponents of the field polynomial
  Integer a, b, gx, gy;
  Integer n;  ///< the order of G, an odd prime
  Integer h;  ///< the cofactor; 0 has it derived, where Hasse's bound allows only one value
};

/// A cheap map that acts on the subgroup of G as multiplication by `eigenvalue`. It satisfies
/// t^2 - trace * t + norm = 0.
struct Endomorphism {
  int trace;
  int norm;
  Integer eigenvalue;
  Integer beta;  ///< GLV only: the map is (x, y) -> (beta * x, y)
};

/// Checked parameters, and what follows from them. `poly` is in descending order.
struct Curve : CurveParameters {
  int field_bits = 0;
  int order_bits = 0;
  std::size_t limbs = 0;  ///< of a field element
  Point generator;
  Scalar order;
  std::optional<Endomorphism> glv;
  std::optional<Endomorphism> frobenius;  ///< on Koblitz curves; its trace is mu

  [[nodiscard]] bool is_binary() const { return field == FieldKind::binary; }
  [[nodiscard]] std::size_t field_bytes() const { return (field_bits + 7) / 8; }
  /// Any integer as a scalar in [0, n).
  [[nodiscard]] Scalar reduce(const Integer& k) const { return to_scalar(modulo(k, n)); }
};

using CurvePtr = std::shared_ptr<const Curve>;

/// Validates a user's curve. Throws InputError that names the failed check.
CurvePtr make_curve(CurveParameters parameters);

/// The names of the built-in curves.
std::vector<std::string> curve_names();

/// A built-in curve by name or alias, in any letter case; null when there is none.
CurvePtr find_curve(std::string_view name);

/// `find_curve`, or an InputError with the nearest name.
CurvePtr named_curve(std::string_view name);

}  // namespace ecbench
