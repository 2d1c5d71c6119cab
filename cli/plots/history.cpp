// Cost from file to file. The cells that moved most come first, so that none of them is left out.
#include <fmt/format.h>

#include <algorithm>

#include "cli/plots/contest.hpp"

namespace ecbench::output {
namespace {

/// The greatest cost of a line over its least.
double swing(const Series& line) {
  const auto [least, most] = std::ranges::minmax(line.dots, {}, &Dot::y);
  return least.y > 0 ? most.y / least.y : 1;
}

Plot history_plot(const Contest& contest, const std::vector<std::string>& files) {
  Plot plot = contest.plot("history", "Change", PlotShape::curves, field::file);
  plot.x_label = "result file";
  plot.x_names = files;
  for (const Rows& line : group_by(contest.rows, {field::id})) {
    if (!varies(line, field::file)) continue;
    std::vector<Dot>& dots = plot.series.emplace_back(Series{contest.name(*line[0])}).dots;
    for (const Row* row : line) {
      const auto file = std::ranges::find(files, row->get(field::file));
      dots.push_back(contest.dot(*row, static_cast<double>(file - files.begin())));
    }
    std::ranges::stable_sort(dots, {}, &Dot::x);
  }
  std::ranges::stable_sort(plot.series, std::greater(), swing);
  if (plot.series.size() > most_lines) {
    plot.remark = fmt::format("The {} that moved most, of {}", most_lines, plot.series.size());
    plot.series.resize(most_lines);
  }
  return plot;
}

}  // namespace

void add_history_plots(Plots& plots, const Rows& all) {
  const Rows benchmarks = rows_of_kind(all, RowKind::benchmark);
  std::vector<std::string> files;
  for (const Rows& group : group_by(benchmarks, {field::file})) {
    files.push_back(group[0]->get(field::file));
  }
  std::vector<std::pair<double, std::size_t>> order;
  Plots made;
  for (const Rows& rows : sweeps_along(benchmarks, field::file)) {
    const Contest contest(rows, Ranking::left_out, RowNamer::as_requested);
    if (contest.rows.empty()) continue;
    const Plot& plot = made.emplace_back(history_plot(contest, files));
    if (!plot.series.empty()) order.emplace_back(-swing(plot.series[0]), made.size() - 1);
  }
  std::ranges::sort(order);
  for (const auto& entry : order) plots.push_back(std::move(made[entry.second]));
}

}  // namespace ecbench::output
