#include "core/recode/column_recoder.hpp"

namespace ecbench {

void ColumnRecoder::digits(const Scalar& k, const Scalar& l, DigitRows& rows) const {
  const int bits = joint_length(k, l);
  std::vector<Code> codes(max_codes(bits));
  std::vector<std::uint8_t> work(work_bytes(bits));
  codes.resize(recode(k, l, codes.data(), work.data()));
  spell_out(codes, rows);
}

void ColumnRecoder::spell_out(std::span<const Code> codes, DigitRows& rows) const {
  // Indexed by code, so that the loop below has no branch on the digits.
  std::array<Column, 2 * max_table_entries + 1> storage;
  Column* const columns = &storage[max_table_entries];
  for (int code = 1; const Column point : points()) {
    columns[code] = point;
    columns[-code++] = -point;
  }
  rows.resize(2);
  for (auto& row : rows) row.assign(codes.size(), 0);
  std::size_t position = 0;
  for (const Code code : codes) {
    if (code == same_column) {
      --position;
      continue;
    }
    rows[0][position] += columns[code].x;
    rows[1][position++] += columns[code].y;
  }
  rows.resize(scalars());
  trim(rows);
}

}  // namespace ecbench
