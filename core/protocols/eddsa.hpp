// The group's part of verifying an EdDSA signature (RFC 8032, 5.1.7), with the hash already taken.
#pragma once

#include "core/curve/compression.hpp"
#include "core/engine/multiplier.hpp"

namespace ecbench {

/// `commitment` is R and `key` is A, both as the multiplier's curve compresses them. h is in [0,
/// n).
struct EddsaClaim {
  std::span<const std::uint8_t> commitment, key;
  ScalarIn s, h;
};

/// Whether s is below n and sB = R + hA, on a `fixed_double_scalar` multiplier that was set up with
/// B. It decodes A and encodes sB - hA, so an R that is not canonical fails. No heap.
bool eddsa_verify(Multiplier& multiplier, const Compression& compression, const EddsaClaim& claim);

}  // namespace ecbench
