#include "analysis/baselines/bytes.hpp"

#include <algorithm>

namespace ecbench {

void write_big_endian(std::uint8_t* out, std::size_t size, const Integer& value) {
  const std::size_t zeros = size - (bit_length(value) + 7) / 8;
  std::fill_n(out, zeros, 0);
  mpz_export(out + zeros, nullptr, 1, 1, 1, 0, value.get_mpz_t());
}

Bytes big_endian(const Integer& value, std::size_t size) {
  Bytes bytes(size);
  write_big_endian(bytes.data(), size, value);
  return bytes;
}

Integer from_big_endian(const std::uint8_t* bytes, std::size_t size) {
  Integer value;
  mpz_import(value.get_mpz_t(), size, 1, 1, 1, 0, bytes);
  return value;
}

Bytes little_endian(const Integer& value, std::size_t size) {
  Bytes bytes = big_endian(value, size);
  std::ranges::reverse(bytes);
  return bytes;
}

Integer from_little_endian(const std::uint8_t* bytes, std::size_t size) {
  Integer value;
  mpz_import(value.get_mpz_t(), size, -1, 1, 1, 0, bytes);
  return value;
}

Bytes digest_bytes(const Integer& value, int order_bits) {
  const int size = (order_bits + 7) / 8;
  return big_endian(value << (8 * size - order_bits), size);
}

Bytes point_bytes(const Point& p, std::size_t field_bytes) {
  Bytes bytes(2 * field_bytes);
  write_big_endian(bytes.data(), field_bytes, to_integer(p.x));
  write_big_endian(bytes.data() + field_bytes, field_bytes, to_integer(p.y));
  return bytes;
}

bool all_zero(const std::uint8_t* bytes, std::size_t size) {
  return std::all_of(bytes, bytes + size, [](std::uint8_t byte) { return byte == 0; });
}

}  // namespace ecbench
