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

Bytes element_bytes(const Integer& element, const Curve& curve) {
  const FiniteField& field = *curve.field;
  Bytes bytes(curve.field_bytes());
  const std::size_t width = bytes.size() / field.degree;
  for (int i = 0; i < field.degree; ++i)
    write_big_endian(&bytes[i * width], width, field.part(element, i));
  return bytes;
}

FieldInteger element_from_bytes(const std::uint8_t* bytes, const Curve& curve) {
  const auto parts = static_cast<std::size_t>(curve.field->degree);
  const std::size_t width = curve.field_bytes() / parts, limbs = curve.limbs / parts;
  FieldInteger element{};
  for (std::size_t i = 0; i < parts; ++i) {
    to_limbs(std::span(element).subspan(i * limbs, limbs),
             from_big_endian(bytes + i * width, width));
  }
  return element;
}

Bytes point_bytes(const Point& p, const Curve& curve) {
  Bytes bytes = element_bytes(to_integer(p.x), curve);
  append(bytes, element_bytes(to_integer(p.y), curve));
  return bytes;
}

bool all_zero(const std::uint8_t* bytes, std::size_t size) {
  return std::all_of(bytes, bytes + size, [](std::uint8_t byte) { return byte == 0; });
}

}  // namespace ecbench
