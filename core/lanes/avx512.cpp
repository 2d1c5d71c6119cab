#include <immintrin.h>

#include "core/lanes/radix52.hpp"

namespace ecbench {
namespace {

struct Ifma : Radix52 {
  ECBENCH_INLINE static Vector add_low(Vector sum, Vector a, Vector b) {
    return Vector(_mm512_madd52lo_epu64(__m512i(sum), __m512i(a), __m512i(b)));
  }
  ECBENCH_INLINE static Vector add_high(Vector sum, Vector a, Vector b) {
    return Vector(_mm512_madd52hi_epu64(__m512i(sum), __m512i(a), __m512i(b)));
  }
  ECBENCH_INLINE static bool any(Vector v) {
    return _mm512_test_epi64_mask(__m512i(v), __m512i(v)) != 0;
  }
};

}  // namespace

constinit const VectorUnit avx512_unit = radix52_unit<Ifma>;

}  // namespace ecbench
