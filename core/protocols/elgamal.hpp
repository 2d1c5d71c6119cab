// ElGamal as wu2025 uses it: each block of a message becomes a point M, and is sent as
// (kG, M + k * key). A block is the low bytes of M's x; a counter above it is raised until x is on
// the curve. Neither direction touches the heap.
#pragma once

#include <cstdint>
#include <span>

#include "core/engine/multiplier.hpp"

namespace ecbench {

/// The block size of wu2025's experiments: 0.4 of the field's bits, in whole bytes.
std::size_t default_block_bytes(const Curve& curve);

/// How many blocks a message has; the empty message has none. Throws Unsupported when a block of
/// `block_bytes` leaves the counter too little room in this curve's field.
std::size_t block_count(const Curve& curve, std::size_t message_bytes, std::size_t block_bytes);

/// One point a block in each half. The message's length travels beside it.
struct Ciphertext {
  PointsOut c1;
  PointsOut c2;
};

/// `generator` and `key` are `fixed_base` multipliers, set up with G and with the public key.
/// `nonces` has one scalar a block.
void elgamal_encrypt(Multiplier& generator, Multiplier& key, std::span<const std::uint8_t> message,
                     std::size_t block_bytes, const ScalarsIn& nonces, Ciphertext out);

/// On a `variable_base` multiplier, for a secret in [1, n). `message` has the length of the plain
/// text.
void elgamal_decrypt(Multiplier& multiplier, ScalarIn secret, Ciphertext in,
                     std::size_t block_bytes, std::span<std::uint8_t> message);

}  // namespace ecbench
