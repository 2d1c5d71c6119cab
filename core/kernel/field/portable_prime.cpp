#include <tuple>
#include <utility>

#include "core/kernel/field/routines.hpp"

namespace ecbench {
namespace {

template <std::size_t n>
using Limbs = std::array<Limb, n>;

/// The low limb of a * b + c + carry; the high limb replaces `carry`.
inline Limb multiply_add(Limb a, Limb b, Limb c, Limb& carry) {
  const DoubleLimb sum = DoubleLimb{a} * b + c + carry;
  carry = static_cast<Limb>(sum >> limb_bits);
  return static_cast<Limb>(sum);
}

inline Limb add_carry(Limb a, Limb b, Limb& carry) { return multiply_add(a, 1, b, carry); }

inline Limb sub_borrow(Limb a, Limb b, Limb& borrow) {
  const DoubleLimb difference = DoubleLimb{a} - b - borrow;
  borrow = static_cast<Limb>(difference >> limb_bits) & 1;
  return static_cast<Limb>(difference);
}

/// r = a + (p under the mask); returns the carry.
template <std::size_t n>
inline Limb add_masked(Limb* r, const Limb* a, Limb mask, const Modulus& modulus) {
  Limb carry = 0;
#pragma GCC unroll 9
  for (std::size_t i = 0; i < n; ++i) r[i] = add_carry(a[i], modulus.prime.p[i] & mask, carry);
  return carry;
}

template <std::size_t n>
void add(Limb* r, const Limb* a, const Limb* b, const Modulus& modulus) {
  Limbs<n> sum, reduced;
  Limb carry = 0, borrow = 0;
#pragma GCC unroll 9
  for (std::size_t i = 0; i < n; ++i) sum[i] = add_carry(a[i], b[i], carry);
#pragma GCC unroll 9
  for (std::size_t i = 0; i < n; ++i) reduced[i] = sub_borrow(sum[i], modulus.prime.p[i], borrow);
  const Limb below_p = opaque(carry - borrow);  // a carry always comes with a borrow
#pragma GCC unroll 9
  for (std::size_t i = 0; i < n; ++i) r[i] = opaque((sum[i] & below_p) | (reduced[i] & ~below_p));
}

template <std::size_t n>
void sub(Limb* r, const Limb* a, const Limb* b, const Modulus& modulus) {
  Limbs<n> difference;
  Limb borrow = 0;
#pragma GCC unroll 9
  for (std::size_t i = 0; i < n; ++i) difference[i] = sub_borrow(a[i], b[i], borrow);
  add_masked<n>(r, difference.data(), opaque(0 - borrow), modulus);
}

template <std::size_t n>
void halve(Limb* r, const Limb* a, const Modulus& modulus) {
  Limbs<n + 1> even;
  even[n] = add_masked<n>(even.data(), a, opaque(0 - (a[0] & 1)), modulus);
#pragma GCC unroll 9
  for (std::size_t i = 0; i < n; ++i) r[i] = opaque(even[i] >> 1 | even[i + 1] << (limb_bits - 1));
}

/// r = t / 2^(limb_bits n) mod p, for t below p^2 (Montgomery, 1985). The low half comes to at most
/// p, and the high half is below p, so one modular addition finishes.
template <std::size_t n>
inline void reduce(Limb* r, Limbs<2 * n>& t, const Modulus& modulus) {
#pragma GCC unroll 4
  for (std::size_t i = 0; i < n; ++i) {
    const Limb q = t[0] * modulus.prime.montgomery_factor;
    Limb carry = 0;
    multiply_add(q, modulus.prime.p[0], t[0], carry);
#pragma GCC unroll 9
    for (std::size_t j = 1; j < n; ++j) t[j - 1] = multiply_add(q, modulus.prime.p[j], t[j], carry);
    t[n - 1] = carry;
  }
  add<n>(r, t.data(), t.data() + n, modulus);
}

template <std::size_t n>
void mul(Limb* r, const Limb* a, const Limb* b, const Modulus& modulus) {
  Limbs<2 * n> t{};
#pragma GCC unroll 4
  for (std::size_t i = 0; i < n; ++i) {
    Limb carry = 0;
#pragma GCC unroll 9
    for (std::size_t j = 0; j < n; ++j) t[i + j] = multiply_add(a[j], b[i], t[i + j], carry);
    t[i + n] = carry;
  }
  reduce<n>(r, t, modulus);
}

template <std::size_t n>
void sqr(Limb* r, const Limb* a, const Modulus& modulus) {
  Limbs<2 * n> t{};
#pragma GCC unroll 9
  for (std::size_t i = 0; i < n; ++i) {
    Limb carry = 0;
#pragma GCC unroll 9
    for (std::size_t j = i + 1; j < n; ++j) t[i + j] = multiply_add(a[j], a[i], t[i + j], carry);
    t[i + n] = carry;
  }
  Limb carry = 0, shifted_out = 0;
#pragma GCC unroll 9
  for (std::size_t i = 0; i < n; ++i) {
    const Limb low = t[2 * i], high = t[2 * i + 1];
    t[2 * i] = multiply_add(a[i], a[i], low << 1 | shifted_out, carry);
    t[2 * i + 1] = add_carry(high << 1 | low >> (limb_bits - 1), 0, carry);
    shifted_out = high >> (limb_bits - 1);
  }
  reduce<n>(r, t, modulus);
}

/// The top 32 bits of the product give its quotient by p, or one less.
template <std::size_t n>
void mul_word(Limb* r, const Limb* a, Limb word, const Modulus& modulus) {
  Limbs<n + 1> t;
  t[n] = 0;
  for (std::size_t i = 0; i < n; ++i) t[i] = multiply_add(a[i], word, 0, t[n]);
  const int at = modulus.prime.estimate_shift / limb_bits,
            offset = modulus.prime.estimate_shift % limb_bits;
  const auto top =
      static_cast<std::uint32_t>(t[at] >> offset | t[at + 1] << 1 << (limb_bits - 1 - offset));
  const auto quotient = static_cast<Limb>((top * modulus.prime.estimate_factor >> 39) + 1);
  Limb carry = 0, borrow = 0;
  for (std::size_t i = 0; i < n; ++i) {
    t[i] = sub_borrow(t[i], multiply_add(modulus.prime.p[i], quotient, 0, carry), borrow);
  }
  add_masked<n>(r, t.data(), opaque(sub_borrow(t[n], carry, borrow)), modulus);
}

// Two tables, so that a linker can keep the one without the other.
template <std::size_t... i>
constexpr auto routines_by_size(std::index_sequence<i...> /*sizes less the least*/) {
  constexpr std::size_t m = min_field_limbs;
  return std::array{Routines{mul<m + i>, sqr<m + i>, add<m + i>, sub<m + i>, halve<m + i>, true,
                             mul_word<m + i>}...};
}
constexpr auto by_size = routines_by_size(std::make_index_sequence<field_sizes>());
constexpr auto mul_word_by_size =
    std::apply([](const auto&... routines) { return std::array{routines.mul_word...}; }, by_size);

}  // namespace

Routines portable_prime_routines(std::size_t limbs) { return by_size[limbs - min_field_limbs]; }

Routines::ByWord* portable_mul_word(std::size_t limbs) {
  return mul_word_by_size[limbs - min_field_limbs];
}

}  // namespace ecbench
