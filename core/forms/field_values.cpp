#include "core/forms/field_values.hpp"

namespace ecbench {
namespace {

using Element = FieldInteger;

/// For p = 3 mod 4: a^((p + 1) / 4), as a * a^(p >> 2) in four-bit windows.
Element root_by_power(const FieldValues& f, const Element& a, const Integer& p) {
  const Scalar exponent = to_scalar(p);
  std::array<Element, 16> powers{f.small(1), a};
  for (std::size_t i = 2; i < powers.size(); ++i) powers[i] = f.mul(powers[i - 1], a);
  int position = 2 + (bit_length(p) - 3) / 4 * 4;
  Element power = powers[exponent.bits(position, 4)];
  while ((position -= 4) >= 2) {
    power = f.sqr(power, 4);
    if (const Limb window = exponent.bits(position, 4); window != 0)
      power = f.mul(power, powers[window]);
  }
  return f.mul(power, a);
}

int legendre(const FieldValues& f, const Element& a, const Integer& p) {
  const FieldInteger value = f.integer(a);
  const auto words = std::bit_cast<std::array<mp_limb_t, max_field_bits / GMP_NUMB_BITS>>(value);
  mpz_t view;
  return mpz_jacobi(mpz_roinit_n(view, words.data(), words.size()), p.get_mpz_t());
}

/// For p = 1 mod 4 and a square a (Müller, 2004): with a t^2 - 4 no square, the root is the Lucas
/// number V_((p - 1) / 4)(a t^2 - 2) over t. Unlike Tonelli and Shanks's, it is as quick on P-224.
Element root_by_lucas(const FieldValues& f, const Element& a, const Integer& p) {
  const Element one = f.small(1), two = f.add(one, one);
  Element t{}, v1;
  do {
    t = f.add(t, one);
    v1 = f.sub(f.mul(a, f.sqr(t)), two);
  } while (legendre(f, f.sub(v1, two), p) != -1);
  std::array<Element, 2> v{two, v1};  // V_i and V_(i + 1)
  for (int i = bit_length(p) - 1; i >= 2; --i) {
    const int bit = mpz_tstbit(p.get_mpz_t(), i);
    v[1 - bit] = f.sub(f.mul(v[0], v[1]), v1);
    v[bit] = f.sub(f.sqr(v[bit]), two);
  }
  return t == one ? v[0] : f.mul(v[0], f.inv(t));
}

}  // namespace

std::optional<Element> square_root(const FieldValues& f, const Element& square, bool odd,
                                   const Integer& p) {
  const bool by_power = mpz_tstbit(p.get_mpz_t(), 1) != 0;
  if (square == Element{} || (!by_power && legendre(f, square, p) != 1)) return {};
  const Element root = by_power ? root_by_power(f, square, p) : root_by_lucas(f, square, p);
  if (f.sqr(root) != square) return {};
  return (f.integer(root)[0] % 2 == 1) == odd ? root : f.sub({}, root);
}

}  // namespace ecbench
