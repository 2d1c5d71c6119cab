// Points as text.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "core/curve/form.hpp"

namespace ecbench {

enum class Encoding { sec1, compressed, decimal, rfc8032, rfc7748 };

/// Throws InputError, also for an encoding that only another form of curve has.
Encoding parse_encoding(std::string_view name, const Curve& curve);

/// Exactly `bytes.size()` bytes of hex, in their order. Throws InputError that calls them `what`.
void read_hex_bytes(std::span<std::uint8_t> bytes, std::string_view text, const std::string& what);

/// Uncompressed lower-case SEC 1 hex; infinity is `00`.
std::string point_text(const Curve& curve, const Point& p);

class PointWriter {
 public:
  explicit PointWriter(CurvePtr curve, Encoding encoding = Encoding::sec1);

  void append(std::string& text, const Point& p) const;

 private:
  CurvePtr curve_;
  Encoding encoding_;
  GroupPtr group_;
  std::unique_ptr<const Compression> compression_;
};

class PointReader {
 public:
  explicit PointReader(CurvePtr curve, Encoding encoding = Encoding::sec1);
  ~PointReader();

  /// Reads `G`, `O`, what `parse_coordinates` does, SEC 1 hex, and the strings of RFC 8032 where
  /// that is the encoding; hex in any letter case, in groups, and with or without `0x`. Throws
  /// InputError, also for a point off the curve or outside the subgroup of G.
  Point read(std::string_view text);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace ecbench
