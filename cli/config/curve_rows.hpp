// A curve, and its points, as rows.
#pragma once

#include "analysis/result/row.hpp"
#include "core/encodings/encoding.hpp"

namespace ecbench {

inline constexpr int most_listed_points = 65'536;
inline constexpr int most_tabled_points = 64;

/// Its keys, as a file has them, and what ecbench found.
Row curve_row(const CurvePtr& curve);

/// The curve that such a row describes. Throws InputError.
CurvePtr curve_of_row(const Row& row);

/// The neutral element, and then each point by x and y. Throws InputError for too many.
std::vector<Row> point_rows(const CurvePtr& curve, const Encoding* chosen = nullptr);

/// The sum of each pair of those points, in `decimal` unless another encoding is chosen. Throws
/// InputError for too many.
std::vector<Row> sum_rows(const CurvePtr& curve, const Encoding* chosen);

}  // namespace ecbench
