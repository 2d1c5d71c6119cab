// Eight lanes of 52-bit digits: all that `avx512` and `portable-lanes` share.
#pragma once

#include "core/lanes/products.hpp"

namespace ecbench {
namespace {

struct Radix52 {
  using Vector = Limb __attribute__((vector_size(64)));
  static constexpr int radix_bits = 52, factor_bits = 52;
  static constexpr bool splits = true;

  ECBENCH_INLINE static Vector pinned(Vector v) { return v; }
  ECBENCH_INLINE static Vector gather(const Limb* const* v, int i) {
    return Vector{v[0][i], v[1][i], v[2][i], v[3][i], v[4][i], v[5][i], v[6][i], v[7][i]};
  }
};

template <class V>
constexpr LaneRoutines radix52_routines[] = {
    lane_routines<V, 2>(),
    lane_routines<V, 4>(),
    lane_routines<V, 5, minus_one(0b11010)>(),  // P-256
    lane_routines<V, 5, folded(1)>(),           // secp256k1, 2^255 - 19
    lane_routines<V, 5, crandall(4, 1)>(),
    lane_routines<V, 5>(),
    lane_routines<V, 8>(),
    lane_routines<V, 9, minus_one(0b111110000)>(),  // Curve448
    lane_routines<V, 9>(),
    lane_routines<V, 11, minus_one(1U << 10)>(),  // P-521
    lane_routines<V, 12>()};

template <class V>
constexpr VectorUnit radix52_unit{radix52_routines<V>,
                                  sizeof radix52_routines<V> / sizeof(LaneRoutines)};

}  // namespace
}  // namespace ecbench
