#include "core/engine/lift.hpp"

#include <optional>

namespace ecbench {
namespace {

using Element = FieldInteger;

/// FieldView with values.
class Arithmetic {
 public:
  explicit Arithmetic(const FieldView& field) : field_(field) {}

  [[nodiscard]] Element from(const FieldInteger& value) const {
    Element r{};
    field_.from_integer(r.data(), value.data());
    return r;
  }
  [[nodiscard]] Element from(const Integer& value) const { return from(to_field_integer(value)); }
  [[nodiscard]] Element small(Limb value) const { return from(FieldInteger{value}); }
  [[nodiscard]] FieldInteger integer(const Element& a) const {
    FieldInteger value{};
    field_.to_integer(value.data(), a.data());
    return value;
  }

  [[nodiscard]] Element mul(const Element& a, const Element& b) const {
    return apply(FieldOperation::mul, a, b);
  }
  [[nodiscard]] Element add(const Element& a, const Element& b) const {
    return apply(FieldOperation::add, a, b);
  }
  [[nodiscard]] Element sub(const Element& a, const Element& b) const {
    return apply(FieldOperation::sub, a, b);
  }
  [[nodiscard]] Element inv(const Element& a) const { return apply(FieldOperation::inv, a, a); }
  [[nodiscard]] Element sqr(Element a, int times = 1) const {
    for (int i = 0; i < times; ++i) field_.apply(FieldOperation::sqr, a.data(), a.data(), nullptr);
    return a;
  }

 private:
  [[nodiscard]] Element apply(FieldOperation operation, const Element& a, const Element& b) const {
    Element r{};
    field_.apply(operation, r.data(), a.data(), b.data());
    return r;
  }

  const FieldView& field_;
};

/// For p = 3 mod 4: a^((p + 1) / 4), as a * a^(p >> 2) in four-bit windows.
Element root_by_power(const Arithmetic& f, const Element& a, const Curve& curve) {
  const Scalar p = to_scalar(curve.p);
  std::array<Element, 16> powers{f.small(1), a};
  for (std::size_t i = 2; i < powers.size(); ++i) powers[i] = f.mul(powers[i - 1], a);
  int position = 2 + (curve.field_bits - 3) / 4 * 4;
  Element power = powers[p.bits(position, 4)];
  while ((position -= 4) >= 2) {
    power = f.sqr(power, 4);
    if (const Limb window = p.bits(position, 4); window != 0) power = f.mul(power, powers[window]);
  }
  return f.mul(power, a);
}

int legendre(const Arithmetic& f, const Element& a, const Curve& curve) {
  const FieldInteger value = f.integer(a);
  mpz_t view;
  return mpz_jacobi(mpz_roinit_n(view, value.data(), max_field_limbs), curve.p.get_mpz_t());
}

/// For p = 1 mod 4 and a square a (Müller, 2004): with a t^2 - 4 no square, the root is the Lucas
/// number V_((p - 1) / 4)(a t^2 - 2) over t. Unlike Tonelli and Shanks's, it is as quick on P-224.
Element root_by_lucas(const Arithmetic& f, const Element& a, const Curve& curve) {
  const Element one = f.small(1), two = f.add(one, one);
  Element t{}, v1;
  do {
    t = f.add(t, one);
    v1 = f.sub(f.mul(a, f.sqr(t)), two);
  } while (legendre(f, f.sub(v1, two), curve) != -1);
  std::array<Element, 2> v{two, v1};  // V_i and V_(i + 1)
  for (int i = curve.field_bits - 1; i >= 2; --i) {
    const int bit = mpz_tstbit(curve.p.get_mpz_t(), i);
    v[1 - bit] = f.sub(f.mul(v[0], v[1]), v1);
    v[bit] = f.sub(f.sqr(v[bit]), two);
  }
  return t == one ? v[0] : f.mul(v[0], f.inv(t));
}

std::optional<Element> prime_y(const Arithmetic& f, const Element& x, bool odd,
                               const Curve& curve) {
  const Element square = f.add(f.mul(f.add(f.sqr(x), f.from(curve.a)), x), f.from(curve.b));
  const bool by_power = mpz_tstbit(curve.p.get_mpz_t(), 1) != 0;
  if (square == Element{} || (!by_power && legendre(f, square, curve) != 1)) return {};
  const Element y = by_power ? root_by_power(f, square, curve) : root_by_lucas(f, square, curve);
  if (f.sqr(y) != square) return {};
  return (f.integer(y)[0] % 2 == 1) == odd ? y : f.sub({}, y);
}

/// A z with z^2 + z = c, if there is one: the half-trace for odd m, else IEEE 1363's A.4.7, which
/// needs an element of trace 1. Some power of x is one.
Element solve_quadratic(const Arithmetic& f, const Element& c, int m) {
  if (m % 2 == 1) {
    Element z = c;
    for (int i = 0; i < m / 2; ++i) z = f.add(f.sqr(z, 2), c);
    return z;
  }
  for (int exponent = m - 1;; --exponent) {
    Element rho{}, z{};
    rho[exponent / limb_bits] = Limb{1} << exponent % limb_bits;
    Element trace = rho;
    for (int i = 1; i < m; ++i) {
      z = f.add(f.sqr(z), f.mul(f.sqr(trace), c));
      trace = f.add(f.sqr(trace), rho);
    }
    if (trace != Element{}) return z;
  }
}

std::optional<Element> binary_y(const Arithmetic& f, const Element& x, bool odd,
                                const Curve& curve) {
  if (x == Element{}) return {};
  const Element c = f.add(f.add(x, f.from(curve.a)), f.mul(f.from(curve.b), f.inv(f.sqr(x))));
  Element z = solve_quadratic(f, c, curve.field_bits);
  if (f.add(f.sqr(z), z) != c) return {};
  z[0] = (z[0] & ~Limb{1}) | (odd ? 1 : 0);
  return f.mul(x, z);
}

}  // namespace

bool lift_x(Point& p, bool odd, const Curve& curve, const FieldView& field) {
  const Arithmetic f(field);
  const auto y = (curve.is_binary() ? binary_y : prime_y)(f, f.from(p.x), odd, curve);
  if (y) p.y = f.integer(*y);
  return y.has_value();
}

}  // namespace ecbench
