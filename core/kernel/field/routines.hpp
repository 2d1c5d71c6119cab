// Field arithmetic as plain functions, one set for each size and method of reduction.
#pragma once

#include "core/kernel/base/limbs.hpp"

namespace ecbench {

/// What the routines need to know of a field. Assembly reads the first two members by offset.
struct Modulus {
  FieldInteger p{};
  Limb montgomery_factor = 0;  ///< -1 / p mod 2^limb_bits
  std::size_t limbs = 0;
  int degree = 0;             ///< m, of GF(2^m)
  std::array<int, 4> tail{};  ///< the other exponents of its polynomial, descending
  int tail_size = 0;
  FieldInteger reciprocal{};  ///< x^2m over that polynomial, less x^m
};

/// Operands and results are fully reduced and may alias. Prime-field routines are constant time,
/// except GMP's.
struct Routines {
  using Unary = void(Limb* r, const Limb* a, const Modulus& modulus);
  using Binary = void(Limb* r, const Limb* a, const Limb* b, const Modulus& modulus);
  using Ternary = void(Limb* r, const Limb* a, const Limb* b, const Limb* c,
                       const Modulus& modulus);
  using Quaternary = void(Limb* r, const Limb* a, const Limb* b, const Limb* c, const Limb* d,
                          const Modulus& modulus);

  Binary* mul;
  Unary* sqr;
  Binary* add;
  Binary* sub;
  Unary* halve;     ///< null for GF(2^m)
  bool montgomery;  ///< whether x is held as x * 2^(limb_bits limbs) mod p

  /// GF(2^m) only: squares each of `elements` packed elements `times` times, in place.
  void (*sqr_times)(Limb* r, std::size_t elements, int times, const Modulus& modulus) = nullptr;
  /// GF(2^m) only, and optional: an inversion in variable time. Zero gives zero.
  Unary* invert = nullptr;
};

/// Montgomery arithmetic in C++, for any size: the twin of every prime-field assembly routine.
Routines portable_prime_routines(std::size_t limbs);

/// GF(2^m) in C++: the twin of the PCLMULQDQ routines.
Routines portable_binary_routines(const Modulus& modulus);

}  // namespace ecbench
