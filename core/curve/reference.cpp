#include "core/curve/reference.hpp"

#include <array>

namespace ecbench::reference {
namespace {

bool is_binary(const CurveParameters& curve) { return curve.field == FieldKind::binary; }

/// Polynomials over GF(2), four bits of `b` a step.
Integer polynomial_product(const Integer& a, const Integer& b) {
  std::array<Integer, 16> multiples;
  for (std::size_t i = 1; i < multiples.size(); ++i) {
    multiples[i] = multiples[i / 2] << 1;
    if (i % 2 == 1) multiples[i] ^= a;
  }
  Integer product;
  for (int at = bit_length(b) / 4 * 4; at >= 0; at -= 4) {
    product <<= 4;
    product ^= multiples[mpz_getlimbn(b.get_mpz_t(), at / limb_bits) >> (at % limb_bits) & 15];
  }
  return product;
}

Integer polynomial_remainder(Integer value, const std::vector<int>& poly) {
  while (bit_length(value) > poly.front()) {
    const Integer quotient = value >> poly.front();
    for (const int exponent : poly) value ^= quotient << exponent;
  }
  return value;
}

/// Euclid's algorithm, keeping u = s * a and v = t * a modulo the field polynomial.
Integer polynomial_inverse(const Integer& a, const std::vector<int>& poly) {
  Integer u = a, v, s = 1, t, shifted;
  for (const int exponent : poly) mpz_setbit(v.get_mpz_t(), exponent);
  while (u > 1) {
    if (bit_length(u) < bit_length(v)) {
      swap(u, v);
      swap(s, t);
    }
    const int shift = bit_length(u) - bit_length(v);
    u ^= shifted = v << shift;
    s ^= shifted = t << shift;
  }
  return u == 1 ? s : Integer(0);
}

struct Big {
  Integer x, y;

  [[nodiscard]] bool is_infinity() const { return x == 0 && y == 0; }
};

Big to_big(const Point& p) { return {to_integer(p.x), to_integer(p.y)}; }
Point to_point(const Big& p) { return {to_field_integer(p.x), to_field_integer(p.y)}; }

Big negative(const CurveParameters& curve, const Big& p) {
  return {p.x, is_binary(curve) ? Integer(p.x ^ p.y) : field_sub(curve, 0, p.y)};
}

Big prime_sum(const CurveParameters& curve, const Big& p, const Big& q) {
  const Integer rise = p.x == q.x ? Integer(3 * p.x * p.x + curve.a) : Integer(q.y - p.y);
  const Integer run = p.x == q.x ? Integer(2 * p.y) : Integer(q.x - p.x);
  const Integer slope = field_mul(curve, rise, field_inv(curve, run));
  const Integer x = modulo(slope * slope - p.x - q.x, curve.p);
  return {x, modulo(slope * (p.x - x) - p.y, curve.p)};
}

Big binary_sum(const CurveParameters& curve, const Big& p, const Big& q) {
  const Integer rise = p.x == q.x ? Integer(field_mul(curve, p.x, p.x) ^ p.y) : Integer(p.y ^ q.y);
  const Integer run = p.x == q.x ? p.x : Integer(p.x ^ q.x);
  const Integer slope = field_mul(curve, rise, field_inv(curve, run));
  const Integer x = field_mul(curve, slope, slope) ^ slope ^ p.x ^ q.x ^ curve.a;
  return {x, field_mul(curve, slope, p.x ^ x) ^ x ^ p.y};
}

Big sum(const CurveParameters& curve, const Big& p, const Big& q) {
  if (p.is_infinity()) return q;
  if (q.is_infinity()) return p;
  if (p.x == q.x && p.y == negative(curve, q).y) return {};
  return is_binary(curve) ? binary_sum(curve, p, q) : prime_sum(curve, p, q);
}

}  // namespace

Integer field_add(const CurveParameters& curve, const Integer& a, const Integer& b) {
  return is_binary(curve) ? Integer(a ^ b) : modulo(a + b, curve.p);
}

Integer field_sub(const CurveParameters& curve, const Integer& a, const Integer& b) {
  return is_binary(curve) ? Integer(a ^ b) : modulo(a - b, curve.p);
}

Integer field_mul(const CurveParameters& curve, const Integer& a, const Integer& b) {
  if (is_binary(curve)) return polynomial_remainder(polynomial_product(a, b), curve.poly);
  return modulo(a * b, curve.p);
}

Integer field_inv(const CurveParameters& curve, const Integer& a) {
  if (is_binary(curve)) return polynomial_inverse(a, curve.poly);
  Integer inverse;
  return mpz_invert(inverse.get_mpz_t(), a.get_mpz_t(), curve.p.get_mpz_t()) != 0 ? inverse : 0;
}

bool on_curve(const CurveParameters& curve, const Integer& x, const Integer& y) {
  const Integer field_size = is_binary(curve) ? Integer(1) << curve.poly.front() : curve.p;
  if (x < 0 || y < 0 || x >= field_size || y >= field_size) return false;
  if (!is_binary(curve)) return (y * y - (x * x + curve.a) * x - curve.b) % curve.p == 0;
  const Integer cubic = field_mul(curve, field_mul(curve, x, x), x ^ curve.a) ^ curve.b;
  return field_mul(curve, y, x ^ y) == cubic;
}

Point negate(const CurveParameters& curve, const Point& p) {
  return to_point(negative(curve, to_big(p)));
}

Point add(const CurveParameters& curve, const Point& p, const Point& q) {
  return to_point(sum(curve, to_big(p), to_big(q)));
}

Point multiply(const CurveParameters& curve, const Integer& k, const Point& p) {
  const Big base = k < 0 ? negative(curve, to_big(p)) : to_big(p);
  const Integer magnitude = abs(k);
  Big product;
  for (int i = bit_length(magnitude) - 1; i >= 0; --i) {
    product = sum(curve, product, product);
    if (mpz_tstbit(magnitude.get_mpz_t(), i) != 0) product = sum(curve, product, base);
  }
  return to_point(product);
}

}  // namespace ecbench::reference
