#pragma once

#include <optional>
#include <string_view>

#include "core/curve/finite_field.hpp"

namespace ecbench {

class Form;

/// A curve as its user writes it. The field is GF(p), or else GF(2^m) modulo `poly`.
struct CurveParameters {
  std::string name;
  std::vector<std::string> aliases;
  std::string form_name = "weierstrass";
  Integer p;
  std::vector<int> poly;              ///< the exponents of the field polynomial
  std::string variables = "xtz";      ///< the letters that may stand for its variable
  std::vector<Integer> coefficients;  ///< in the order of the form's keys
  Integer gx, gy;
  Integer n;  ///< the order of G; 0 has it counted, over a small field
  Integer h;  ///< the cofactor; 0 has it counted, or derived where Hasse's bound allows one value
  bool has_generator = true;      ///< otherwise one is chosen
  std::optional<bool> gy_is_odd;  ///< for a compressed G: SEC 1's sign, in place of gy

  [[nodiscard]] FieldPtr make_field() const {
    return poly.empty() ? prime_field(p) : binary_field(poly);
  }
};

/// A cheap map that acts on the subgroup of G as multiplication by `eigenvalue`. It satisfies
/// t^2 - trace * t + norm = 0.
struct Endomorphism {
  int trace;
  int norm;
  Integer eigenvalue;
  Integer beta;  ///< GLV only: the map is (x, y) -> (beta * x, y)
};

/// Parameters in normal form, and what follows from them.
struct Curve : CurveParameters {
  const Form* form = nullptr;
  FieldPtr field;
  int field_bits = 0;
  int order_bits = 0;
  std::size_t limbs = 0;  ///< of a field element
  Point generator;
  Scalar order;
  /// Whether Hasse's bound proves that every point is a multiple of G. A stated h proves nothing.
  bool has_prime_order = false;
  /// Whether a count shows that n times every point is neutral, and no G confines them.
  bool allows_every_point = false;
  /// Constant-time formulas, endomorphisms, protocols and baselines all need that.
  bool n_is_odd_prime = true;
  /// Whether n is even and (0, 0) is on the curve. A Point then holds it as (0, 1), which is not.
  bool holds_origin = false;

  std::optional<Endomorphism> glv;
  std::optional<Endomorphism> frobenius;  ///< on Koblitz curves; its trace is mu
  /// For a curve without that map: what an algorithm on it needs.
  std::string glv_needs = "the endomorphism of a prime curve with a = 0 and p = 1 mod 3";
  std::string frobenius_needs = "a Koblitz curve: a binary one with b = 1 and a = 0 or 1";

  [[nodiscard]] std::size_t field_bytes() const { return (field_bits + 7) / 8; }
  /// Any integer as a scalar in [0, n).
  [[nodiscard]] Scalar reduce(const Integer& k) const { return to_scalar(modulo(k, n)); }
};

using CurvePtr = std::shared_ptr<const Curve>;

/// Validates a user's curve. Throws InputError that names the failed check.
CurvePtr make_curve(CurveParameters parameters);

/// For parameters that are known to be right, and in normal form.
CurvePtr trusted_curve(CurveParameters parameters, bool n_is_odd_prime = true);

/// The names of the built-in curves.
std::vector<std::string> curve_names();

/// A built-in curve by name or alias, in any letter case; null when there is none.
CurvePtr find_curve(std::string_view name);

/// The built-in curve with this form, these constants and this G; null when there is none.
CurvePtr built_in_like(const Curve& curve);

/// `find_curve`, or an InputError with the nearest name.
CurvePtr named_curve(std::string_view name);

}  // namespace ecbench
