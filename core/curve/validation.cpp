#include "core/curve/validation.hpp"

#include <algorithm>
#include <functional>

#include "core/base/errors.hpp"
#include "core/base/names.hpp"
#include "core/curve/reference.hpp"

namespace ecbench {
namespace {

void require(bool holds, const CurveParameters& curve, const std::string& failure) {
  if (!holds) throw InputError("curve " + in_quotes(curve.name) + ": " + failure);
}

bool is_prime(const Integer& value) {
  constexpr int rounds = 30;
  return value > 1 && mpz_probab_prime_p(value.get_mpz_t(), rounds) != 0;
}

void require_field_size(const CurveParameters& curve, int bits) {
  require(bits <= max_field_bits, curve,
          "the field has " + std::to_string(bits) + " bits, over the limit of " +
              std::to_string(max_field_bits));
}

void check_prime_equation(CurveParameters& curve) {
  require_field_size(curve, bit_length(curve.p));
  require(is_prime(curve.p), curve, "p is not prime");
  require(curve.p > 3, curve, "p must be above 3 for y^2 = x^3 + ax + b");
  curve.a = modulo(curve.a, curve.p);
  curve.b = modulo(curve.b, curve.p);
  const Integer discriminant = 4 * curve.a * curve.a * curve.a + 27 * curve.b * curve.b;
  require(discriminant % curve.p != 0, curve, "the curve is singular: 4a^3 + 27b^2 = 0 mod p");
}

/// Rabin's test: x^(2^m) = x, and x^(2^d) - x is a unit for every proper divisor d of m.
bool is_irreducible(const CurveParameters& curve) {
  const int m = curve.poly.front();
  const Integer x = 2;
  Integer power = x;
  for (int d = 1; d < m; ++d) {
    power = reference::field_mul(curve, power, power);
    if (m % d == 0 && reference::field_inv(curve, power ^ x) == 0) return false;
  }
  return reference::field_mul(curve, power, power) == x;
}

void check_binary_equation(CurveParameters& curve) {
  std::vector<int>& poly = curve.poly;
  std::sort(poly.begin(), poly.end(), std::greater<>());
  const bool distinct = std::adjacent_find(poly.begin(), poly.end()) == poly.end();
  require((poly.size() == 3 || poly.size() == 5) && distinct && poly.back() == 0, curve,
          "poly must list the exponents of a trinomial or pentanomial, 0 among them");
  const int m = poly.front();
  require_field_size(curve, m);
  require(is_irreducible(curve), curve, "the field polynomial is not irreducible");
  for (const Integer& coefficient : {curve.a, curve.b}) {
    require(coefficient >= 0 && bit_length(coefficient) <= m, curve,
            "a and b must be field elements of at most " + std::to_string(m) + " bits");
  }
  require(curve.b != 0, curve, "the curve is singular: b = 0");
}

void check_cofactor(CurveParameters& curve, const Integer& field_size) {
  const Integer reach = sqrt(4 * field_size);
  const Integer least = (field_size + 1 - reach + curve.n - 1) / curve.n;
  const Integer most = (field_size + 1 + reach) / curve.n;
  if (curve.h == 0) {
    require(least == most, curve, "h is missing, and n is too small to derive it");
    curve.h = least;
  }
  require(least <= curve.h && curve.h <= most, curve,
          "the cofactor h is wrong: h * n is outside Hasse's bound");
}

}  // namespace

CurveParameters validated(CurveParameters curve) {
  const bool binary = curve.field == FieldKind::binary;
  binary ? check_binary_equation(curve) : check_prime_equation(curve);
  const Integer field_size = binary ? Integer(1) << curve.poly.front() : curve.p;

  require(reference::on_curve(curve, curve.gx, curve.gy), curve,
          "the generator G is not on the curve");
  require(curve.n < 2 * field_size, curve, "the order n is wrong: no curve has so many points");
  require(curve.n > 2 && is_prime(curve.n), curve, "the order n is wrong: it is not an odd prime");
  const Point g{to_field_integer(curve.gx), to_field_integer(curve.gy)};
  require(!g.is_infinity() && reference::multiply(curve, curve.n, g).is_infinity(), curve,
          "the order n is wrong: n * G is not the point at infinity");
  check_cofactor(curve, field_size);
  return curve;
}

}  // namespace ecbench
