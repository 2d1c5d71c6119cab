// The out-of-line assembly routines.
#pragma once

#include <optional>

#include "core/kernel/field/routines.hpp"

namespace ecbench::x86 {

inline constexpr std::size_t max_prime_limbs = 9;

/// For a prime of up to `max_prime_limbs` limbs, but not 4 (see quad_fields.hpp). Needs BMI2, ADX.
Routines prime_routines(const Modulus& modulus);

/// For the extensions of some of those fields.
std::optional<Routines> prime_extension_routines(const Extension& field);

/// For the points of those primes. Needs AVX2.
Routines::Scan avx2_scan;

/// All need PCLMULQDQ.
Routines binary_routines(const Modulus& modulus);
Routines::Unary binary_inverse;
std::optional<Routines> binary_extension_routines(const Extension& field);

}  // namespace ecbench::x86
