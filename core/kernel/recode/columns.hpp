// Recoders whose every non-zero column is an entry of one table of points xP + yQ.
#pragma once

#include <algorithm>
#include <compare>
#include <tuple>

#include "core/kernel/base/terms.hpp"

namespace ecbench {

/// The digits of k and l at one position; as a table entry, the point xP + yQ.
struct Column {
  int x = 0;
  int y = 0;

  auto operator<=>(const Column&) const = default;
  Column operator-() const { return {-x, -y}; }
  Column operator+(Column other) const { return {x + other.x, y + other.y}; }
  Column operator-(Column other) const { return {x - other.x, y - other.y}; }
  [[nodiscard]] bool is_zero() const { return x == 0 && y == 0; }
};

/// One byte a column: 0, or the entry's number from 1, negative for the negated entry.
using Code = std::int8_t;

inline constexpr std::size_t max_table_entries = 127;

/// Stands between two codes that belong to one column.
inline constexpr Code same_column = -128;

/// The column that a code stands for.
inline Column column_of(int code, std::span<const Column> points) {
  if (code == 0) return {};
  return code > 0 ? points[code - 1] : -points[-code - 1];
}

/// What a right-to-left recoder does for some residues of its scalars.
struct alignas(4) RuleEntry {
  std::int8_t x;
  std::int8_t y;
  Code code;
};

inline int joint_length(ScalarIn k, ScalarIn l) { return std::max(k.bit_length(), l.bit_length()); }

class ColumnRecoder {
 public:
  /// The most codes, and the bytes of working memory, for scalars of up to `bits` bits.
  [[nodiscard]] virtual std::size_t max_codes(int bits) const = 0;
  [[nodiscard]] virtual std::size_t work_bytes(int /*bits*/) const { return 0; }

  /// Writes the codes from the lowest up, and returns their number.
  virtual std::size_t recode(const ScalarsIn& scalars, Code* codes, std::uint8_t* work) const = 0;

 protected:
  ~ColumnRecoder() = default;
};

}  // namespace ecbench
