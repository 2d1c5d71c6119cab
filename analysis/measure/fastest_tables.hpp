#pragma once

#include "analysis/markov/search.hpp"
#include "core/curve/curve.hpp"

namespace ecbench {

/// The best of `search_cheap_tables`, checked and timed against one another as `lookahead` on kP +
/// lQ. The rows gain `curve`, `algorithm` and `cycles`, and stand fastest first. Throws InputError.
std::vector<Row> search_fastest_tables(const SearchRequest& request, const CurvePtr& curve);

}  // namespace ecbench
