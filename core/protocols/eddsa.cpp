#include "core/protocols/eddsa.hpp"

#include "core/protocols/modulo_order.hpp"

namespace ecbench {

bool eddsa_verify(Multiplier& multiplier, const Compression& compression, const EddsaClaim& claim) {
  const std::array scalars{Scalar::of(claim.s), Scalar::of(claim.h)};
  if (!is_below_order(multiplier.curve(), claim.s)) return false;
  Point minus_key, difference;
  if (compression.read(minus_key, claim.key, true, multiplier.group().field()) != nullptr) {
    return false;
  }
  multiplier.multiply(difference, {scalars, minus_key});
  std::array<std::uint8_t, Compression::most_bytes> storage;
  const std::span encoded = std::span(storage).first(compression.bytes());
  compression.write(encoded, difference, multiplier.group().field());
  return std::ranges::equal(encoded, claim.commitment);
}

}  // namespace ecbench
