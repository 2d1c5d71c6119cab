#pragma once

#include <fmt/format.h>

#include "core/encodings/point_reader.hpp"
#include "core/encodings/point_writer.hpp"

namespace ecbench::test {

/// SEC 1's uncompressed hex over a prime or binary field, made without the encodings.
inline std::string point_text(const Curve& curve, const Point& p) {
  if (p.is_infinity()) return "00";
  std::string text = "04";
  for (const FieldInteger& coordinate : {p.x, p.y}) {
    for (int i = 0; i < curve.field->degree; ++i) {
      text += fmt::format("{:0>{}}", curve.field->part(to_integer(coordinate), i).get_str(16),
                          2 * curve.field_bytes() / curve.field->degree);
    }
  }
  return text;
}

}  // namespace ecbench::test
