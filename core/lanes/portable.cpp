// The three instructions of avx512.cpp on plain integers, as Intel's manual defines them.
#define ECBENCH_UNROLL
#include "core/lanes/radix52.hpp"

namespace ecbench {
namespace {

struct Plain : Radix52 {
  /// Only the low 52 bits of each factor count.
  [[gnu::noinline]] static void add_half(Vector& sum, const Vector& a, const Vector& b, int shift) {
    constexpr Limb low = (Limb{1} << radix_bits) - 1;
    for (int lane = 0; lane < 8; ++lane) {
      sum[lane] += static_cast<Limb>(DoubleLimb{a[lane] & low} * (b[lane] & low) >> shift) & low;
    }
  }
  ECBENCH_INLINE static Vector add_low(Vector sum, Vector a, Vector b) {
    add_half(sum, a, b, 0);
    return sum;
  }
  ECBENCH_INLINE static Vector add_high(Vector sum, Vector a, Vector b) {
    add_half(sum, a, b, radix_bits);
    return sum;
  }
  ECBENCH_INLINE static bool any(Vector v) {
    return (v[0] | v[1] | v[2] | v[3] | v[4] | v[5] | v[6] | v[7]) != 0;
  }
};

}  // namespace

constinit const VectorUnit portable_unit = radix52_unit<Plain>;

}  // namespace ecbench
