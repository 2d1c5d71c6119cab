// What the plots of benchmark rows share. Each shows the best few, since a sweep has more than any
// plot can hold.
#pragma once

#include <functional>
#include <string>

#include "cli/plots/plot.hpp"
#include "cli/rows/contest.hpp"
#include "cli/rows/ranking.hpp"

namespace ecbench::output {

inline constexpr std::size_t most_bars = 16, most_lines = 7;

/// Rows that have the figure which ranks them, best first.
struct Contest {
  Ranking ranking;
  Rows rows;
  RowNamer name;

  explicit Contest(const Rows& all, Ranking::SetUp set_up = Ranking::paid_by_batches,
                   RowNamer::Spelling spelling = RowNamer::as_run)
      : ranking(all, set_up), rows(ranking.ranked(all)), name(all, spelling) {}

  /// An empty plot with the figure on one axis. `except` is as for `contest_title`.
  [[nodiscard]] Plot plot(const char* kind, const char* what, PlotShape shape,
                          std::string_view except = {}) const;
  /// The row's figure, with its interval, as y.
  [[nodiscard]] Dot dot(const Row& row, double x) const;
  /// Adds the plot with a line for each `line_name` that has two values of `axis`, if any has.
  /// `place` gives the x of a row, which by default is that value.
  void add_lines(Plots& plots, Plot plot, FieldName axis,
                 const std::function<std::string(const Row&)>& line_name,
                 const std::function<double(const Row&)>& place = {}) const;
};

/// Of the last file that has each cell.
Rows latest_benchmarks(const Rows& rows);
/// The contests among those rows in which some row has a figure.
std::vector<Contest> contests_to_plot(const Rows& rows, Ranking::SetUp set_up);
/// Groups of rows that are of one contest but for `axis`, in which they differ.
std::vector<Rows> sweeps_along(const Rows& rows, FieldName axis);

/// Cuts a list that has the best first, and says so in the plot.
void keep_best(Plot& plot, Rows& rows, std::size_t most);
void keep_best(Plot& plot, std::vector<Rows>& lines, std::size_t most);

}  // namespace ecbench::output
