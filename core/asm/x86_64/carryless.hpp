// Limbs in vector registers, for the files that are compiled with -mpclmul.
#pragma once

#include <wmmintrin.h>

#include "core/kernel/base/limbs.hpp"

namespace ecbench::x86 {

inline __m128i word(Limb limb) { return _mm_cvtsi64_si128(static_cast<long long>(limb)); }
inline Limb low_half(__m128i pair) { return static_cast<Limb>(_mm_cvtsi128_si64(pair)); }
inline Limb high_half(__m128i pair) { return low_half(_mm_unpackhi_epi64(pair, pair)); }

}  // namespace ecbench::x86
