#include "core/protocols/elgamal.hpp"

#include <fmt/format.h>

#include "core/base/errors.hpp"
#include "core/curve/form.hpp"
#include "core/kernel/base/multiword.hpp"

namespace ecbench {
namespace {

/// Half of all x are on the curve, so a one-byte counter fails once in 2^255 blocks.
std::size_t largest_block(const Curve& curve) {
  const int free_bits = bit_length(curve.field->size) - 1;
  return std::max(free_bits / 8 - 1, 0);
}

void put_byte(FieldInteger& x, std::size_t i, Limb byte) {
  x[i / sizeof(Limb)] |= byte << (8 * (i % sizeof(Limb)));
}

/// The counter starts at 1, which keeps x from 0.
Point block_point(const Multiplier& multiplier, std::span<const std::uint8_t> block,
                  std::size_t block_bytes) {
  const Curve& curve = multiplier.curve();
  FieldInteger plain{};
  for (std::size_t i = 0; i < block.size(); ++i) put_byte(plain, i, block[i]);
  for (Limb counter = 1; counter <= 0xff; ++counter) {
    Point p{plain};
    put_byte(p.x, block_bytes, counter);
    if (curve.form->lift_x(p, false, curve, multiplier.group().field())) return p;
  }
  throw Impossible("a block of the message maps to no point");
}

template <class Byte>
std::span<Byte> block_of(std::span<Byte> message, std::size_t i, std::size_t block_bytes) {
  return message.subspan(i * block_bytes, std::min(block_bytes, message.size() - i * block_bytes));
}

}  // namespace

std::size_t default_block_bytes(const Curve& curve) {
  return std::max(curve.field_bits * 2 / 5 / 8, 1);
}

std::size_t block_count(const Curve& curve, std::size_t message_bytes, std::size_t block_bytes) {
  if (block_bytes == 0 || block_bytes > largest_block(curve)) {
    throw Impossible(fmt::format("a point of {} holds blocks of at most {} bytes, not {}",
                                 curve.name, largest_block(curve), block_bytes));
  }
  return (message_bytes + block_bytes - 1) / block_bytes;
}

void elgamal_encrypt(Multiplier& generator, Multiplier& key, std::span<const std::uint8_t> message,
                     std::size_t block_bytes, const ScalarsIn& nonces, Ciphertext out) {
  const std::size_t blocks = block_count(key.curve(), message.size(), block_bytes);
  for (std::size_t i = 0; i < blocks; ++i) {
    const Point p = block_point(key, block_of(message, i, block_bytes), block_bytes);
    std::copy_n(p.x.begin(), key.curve().limbs, out.c2[i].x);
    std::copy_n(p.y.begin(), key.curve().limbs, out.c2[i].y);
  }
  generator.multiply(out.c1.slice(0, blocks), {nonces});
  key.multiply(out.c2.slice(0, blocks), {nonces}, out.c2.slice(0, blocks));
}

void elgamal_decrypt(Multiplier& multiplier, ScalarIn secret, Ciphertext in,
                     std::size_t block_bytes, std::span<std::uint8_t> message) {
  const Curve& curve = multiplier.curve();
  Scalar negated;
  subtract_limbs(negated.limbs.data(), curve.order, secret, limbs_for(curve.order_bits));
  for (std::size_t i = 0; i < block_count(curve, message.size(), block_bytes); ++i) {
    Point plain;
    multiplier.multiply(plain, {negated, in.c1.slice(i, 1)}, in.c2.slice(i, 1));
    const std::span<std::uint8_t> block = block_of(message, i, block_bytes);
    for (std::size_t j = 0; j < block.size(); ++j) {
      block[j] = static_cast<std::uint8_t>(plain.x[j / sizeof(Limb)] >> (8 * (j % sizeof(Limb))));
    }
  }
}

}  // namespace ecbench
