// Recoders whose every non-zero column is an entry of one table of points xP + yQ.
#pragma once

#include "core/recode/recoding.hpp"

namespace ecbench {

/// One byte a column: 0, or the entry's number from 1, negative for the negated entry.
using Code = std::int8_t;

inline constexpr std::size_t max_table_entries = 127;

/// Stands between two codes that belong to one column.
inline constexpr Code same_column = -128;

class ColumnRecoder : public BinaryRecoding {
 public:
  [[nodiscard]] int scalars() const override { return 2; }
  [[nodiscard]] bool adds_columns() const override { return true; }

  [[nodiscard]] virtual const std::vector<Column>& points() const = 0;

  /// The most codes, and the bytes of working memory, for scalars of up to `bits` bits.
  [[nodiscard]] virtual std::size_t max_codes(int bits) const = 0;
  [[nodiscard]] virtual std::size_t work_bytes(int /*bits*/) const { return 0; }

  /// Writes the codes from the lowest up, and returns their number. Does not touch the heap.
  virtual std::size_t recode(const Scalar& k, const Scalar& l, Code* codes,
                             std::uint8_t* work) const = 0;

  void digits(const Scalar& k, const Scalar& l, DigitRows& rows) const override;

 protected:
  void spell_out(std::span<const Code> codes, DigitRows& rows) const;
};

inline int joint_length(const Scalar& k, const Scalar& l) {
  return std::max(k.bit_length(), l.bit_length());
}

/// Of a point and its negative, the one whose first non-zero coefficient is positive.
inline Column positive(Column point) { return point < Column{} ? -point : point; }

}  // namespace ecbench
