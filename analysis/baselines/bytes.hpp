// Numbers and points as the plug-in interface has them.
#pragma once

#include <cstdint>
#include <vector>

#include "core/curve/curve.hpp"

namespace ecbench {

using Bytes = std::vector<std::uint8_t>;

/// `value` is not negative, and fits in `size` bytes.
void write_big_endian(std::uint8_t* out, std::size_t size, const Integer& value);
Bytes big_endian(const Integer& value, std::size_t size);
Integer from_big_endian(const std::uint8_t* bytes, std::size_t size);

Bytes little_endian(const Integer& value, std::size_t size);
Integer from_little_endian(const std::uint8_t* bytes, std::size_t size);

/// The digest that ECDSA reads as `value`: its leftmost `order_bits` bits are that number.
Bytes digest_bytes(const Integer& value, int order_bits);

/// Its parts, lowest first, each as wide as the ground field.
Bytes element_bytes(const Integer& element, const Curve& curve);
FieldInteger element_from_bytes(const std::uint8_t* bytes, const Curve& curve);

/// x and then y.
Bytes point_bytes(const Point& p, const Curve& curve);

inline void append(Bytes& to, const Bytes& more) { to.insert(to.end(), more.begin(), more.end()); }

bool all_zero(const std::uint8_t* bytes, std::size_t size);

}  // namespace ecbench
