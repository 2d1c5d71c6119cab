#pragma once

#include <fmt/format.h>

#include "core/encodings/point_reader.hpp"
#include "core/encodings/point_writer.hpp"

namespace ecbench::test {

/// SEC 1's uncompressed hex over a prime or binary field, made without the encodings.
inline std::string point_text(const Curve& curve, const Point& p) {
  if (p.is_infinity()) return "00";
  return fmt::format("04{0:0>{2}}{1:0>{2}}", to_integer(p.x).get_str(16),
                     to_integer(p.y).get_str(16), 2 * curve.field_bytes());
}

}  // namespace ecbench::test
