// A grid's columns as a paper has them, and their fitting to its page.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "cli/tables/grid.hpp"

namespace ecbench::output::latex {

/// Points on each side of a column.
inline constexpr int column_padding = 4;

/// Text is not escaped yet.
struct PaperColumn {
  std::string group;  ///< a heading that it shares with its neighbours
  std::string heading;
  std::string term, meaning;  ///< for the legend
  bool numeric = false;
  int spare = 0;
  std::vector<std::string> cells;
  /// For each cell, the unseen text after it that aligns the decimal points.
  std::vector<std::string> fillers;
  double width = 0;  ///< in points; longer text is wrapped
};
using PaperColumns = std::vector<PaperColumn>;

/// With headings in words, algorithms by their printed names, and one unit a column. `labels` are
/// the user's, and stay as they are.
PaperColumns paper_columns(const Grid& grid, const std::set<std::string>& labels);

/// Tables that each fit a plain article. Long text is wrapped, and then spare columns go, with
/// their headings to `left_out`. If that is not enough, the columns are dealt out to several tables
/// that each repeat the first ones.
std::vector<PaperColumns> fit_to_page(PaperColumns columns, std::vector<std::string>& left_out);

/// How many columns from `first` on share its group.
std::size_t group_size(const PaperColumns& columns, std::size_t first);

}  // namespace ecbench::output::latex
