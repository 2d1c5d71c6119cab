// ECDSA on a digest (SEC 1, 4.1).
#pragma once

#include <cstdint>
#include <span>

#include "core/engine/multiplier.hpp"

namespace ecbench {

struct Signature {
  Scalar r;
  Scalar s;
};

/// The digest's leftmost bits, as many as n has, reduced mod n.
Scalar digest_scalar(const Curve& curve, std::span<const std::uint8_t> digest);

/// Makes inputs for verification, given `nonce_point` = nonce * G. Nothing when r or s is zero.
std::optional<Signature> ecdsa_sign(const Curve& curve, const Scalar& secret, const Scalar& digest,
                                    const Scalar& nonce, const Point& nonce_point);

/// Verifies on a `fixed_double_scalar` multiplier that was set up with G. `digest` comes from
/// `digest_scalar`, and `key` is in the subgroup.
bool ecdsa_verify(Multiplier& multiplier, const Point& key, const Scalar& digest,
                  const Signature& signature);

/// The scalars u1 and u2 of u1 * G + u2 * key, for r and s in [1, n).
std::array<Scalar, 2> ecdsa_scalars(const Curve& curve, const Scalar& digest,
                                    const Signature& signature);

}  // namespace ecbench
