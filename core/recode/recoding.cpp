#include "core/recode/recoding.hpp"

#include <algorithm>

namespace ecbench {

Weight Recoding::weight(const DigitRows& rows) const {
  Weight found;
  for (std::size_t i = 0; i < rows.front().size(); ++i) {
    int non_zero = 0;
    for (const auto& row : rows) non_zero += row[i] != 0 ? 1 : 0;
    found.terms += non_zero;
    found.columns += non_zero != 0 ? 1 : 0;
  }
  if (adds_columns()) found.terms = found.columns;
  return found;
}

void trim(DigitRows& rows) {
  std::size_t length = 0;
  for (auto& row : rows) {
    while (!row.empty() && row.back() == 0) row.pop_back();
    length = std::max(length, row.size());
  }
  for (auto& row : rows) row.resize(length);
}

}  // namespace ecbench
