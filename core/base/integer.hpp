// Integers of any size: reading them, and moving them to and from limbs.
#pragma once

#include <gmpxx.h>

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/kernel/base/point.hpp"
#include "core/kernel/base/scalar.hpp"

namespace ecbench {

using Integer = mpz_class;

inline constexpr int max_integer_bits = 65536;

/// Reads a signed decimal or `0x` hex integer. Underscores may stand between digits, a leading
/// zero does not mean octal, and an exponent is taken when the value is whole (`1e6`, `2.5e3`),
/// unless the text may be hex that lacks its `0x` (`0001e5`). Throws InputError.
Integer parse_integer(std::string_view text);

/// `parse_integer`, within [least, most]. Throws InputError.
std::int64_t parse_integer_in(std::string_view text, std::int64_t least, std::int64_t most);

/// Zero for zero; the sign is ignored.
int bit_length(const Integer& value);

/// By Baillie-PSW and Miller-Rabin rounds.
bool is_prime(const Integer& value);

/// The residue in [0, modulus).
Integer modulo(const Integer& value, const Integer& modulus);

/// The smaller square root modulo an odd prime, where there is one.
std::optional<Integer> modular_square_root(const Integer& value, const Integer& prime);

/// Every square root, in rising order.
std::vector<Integer> modular_square_roots(const Integer& value, const Integer& prime);

/// Lower-case, with `0x`.
std::string to_hex(const Integer& value);

/// GMP's own conversion rounds towards zero, and would turn 0.1 into 0.09999999999999999.
double nearest_double(const mpq_class& number);

Integer to_integer(std::span<const Limb> limbs);
inline Integer to_integer(const Scalar& k) { return to_integer(k.limbs); }

/// The value modulo 2^(limb_bits * limbs.size()), so two's complement when it is negative.
void to_limbs(std::span<Limb> limbs, const Integer& value);
Scalar to_scalar(const Integer& value);
FieldInteger to_field_integer(const Integer& value);

}  // namespace ecbench
