// Field arithmetic as plain functions, one set for each size and method of reduction.
#pragma once

#include "core/kernel/base/limbs.hpp"

namespace ecbench {

class AffineSums;
struct Extension;
struct LaneKit;

struct PrimeModulus {
  FieldInteger p{};
  Limb montgomery_factor = 0;         ///< -1 / p mod 2^limb_bits
  int estimate_shift = 0;             ///< 8 less than the bits of p, or 0
  std::uint64_t estimate_factor = 0;  ///< 2^(estimate_shift + 39) / p
};

struct BinaryModulus {
  int degree = 0;             ///< m, of GF(2^m)
  std::array<int, 4> tail{};  ///< the other exponents of its polynomial, descending
  int tail_size = 0;
  FieldInteger reciprocal{};  ///< x^2m over that polynomial, less x^m
};

/// What one set of routines has worked out of a field for itself.
using RoutineConstants = std::array<Limb, 3>;

/// What the routines need to know of a field: its size, and the member for its kind. An extension
/// has those of its ground field, with the size and any degree doubled.
struct Modulus {
  PrimeModulus prime;
  RoutineConstants own{};  ///< FieldData sets it to Routines::constants
  std::size_t limbs = 0;
  BinaryModulus binary;
};

/// Operands and results are fully reduced and may alias. All are constant time, except
/// `invert` and GMP's.
struct Routines {
  using Unary = void(Limb* r, const Limb* a, const Modulus& modulus);
  using Binary = void(Limb* r, const Limb* a, const Limb* b, const Modulus& modulus);
  using Ternary = void(Limb* r, const Limb* a, const Limb* b, const Limb* c,
                       const Modulus& modulus);
  using Quaternary = void(Limb* r, const Limb* a, const Limb* b, const Limb* c, const Limb* d,
                          const Modulus& modulus);

  using ByWord = void(Limb* r, const Limb* a, Limb word, const Modulus& modulus);
  static constexpr int word_bits = 24;

  Binary* mul;
  Unary* sqr;
  Binary* add;
  Binary* sub;
  Unary* halve;     ///< null for GF(2^m)
  bool montgomery;  ///< whether x is held as x * 2^(limb_bits limbs) mod p

  /// Prime fields only: the product by an integer of `word_bits`. Null takes the portable one.
  ByWord* mul_word = nullptr;
  /// GF(2^m) only: squares each of `elements` packed elements `times` times, in place.
  void (*sqr_times)(Limb* r, std::size_t elements, int times, const Modulus& modulus) = nullptr;
  /// Inversions of a FieldData, in variable and in constant time. Zero gives zero. Without the
  /// first the second serves, and without both, which only a prime field may be, safegcd does.
  Unary* invert = nullptr;
  Unary* invert_fixed = nullptr;
  RoutineConstants constants{};
  const Extension* extension = nullptr;  ///< for the routines of extension.hpp

  /// r = entry `index` of a table, counted from 1, or zeros for 0. Entries have `stride` limbs: two
  /// or three elements. It reads them all, in constant time. Null takes the portable one.
  using Scan = void(Limb* r, const Limb* table, std::size_t stride, std::size_t count, Limb index);
  Scan* scan = nullptr;

  /// On a lane back end: its constants, the bits of its own Montgomery radix, and the additions
  /// that replace the group's.
  const LaneKit* lanes = nullptr;
  std::size_t radix_bits = 0;
  const AffineSums* affine_sums = nullptr;
};

Routines::Scan portable_scan;

/// Montgomery arithmetic in C++, for any size: the twin of every prime-field assembly routine.
Routines portable_prime_routines(std::size_t limbs);
Routines::ByWord* portable_mul_word(std::size_t limbs);

/// GF(2^m) in C++: the twin of the PCLMULQDQ routines.
Routines portable_binary_routines(const Modulus& modulus);
Routines::Unary invert_by_itoh_tsujii;

}  // namespace ecbench
