// The table of all rows, which report.js fills, filters and sorts.
#pragma once

#include <string>

#include "cli/rows/view.hpp"
#include "cli/tables/grid.hpp"

namespace ecbench::output {

/// Adds every field that the reader can choose to `fields`.
std::string all_rows_html(const Rows& rows, const View& view, Legend& fields);

}  // namespace ecbench::output
