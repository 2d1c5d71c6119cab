// Speed against memory, with the rows that no other beats on both.
#include <algorithm>

#include "cli/plots/contest.hpp"

namespace ecbench::output {
namespace {

void add_pareto(Plots& plots, const Contest& contest) {
  Rows rows = rows_with(contest.rows, field::table_bytes);
  if (rows.size() < 2) return;
  std::ranges::stable_sort(rows, {}, [&](const Row* row) { return *contest.ranking.of(*row); });
  Plot plot = contest.plot("pareto", "Speed and memory", PlotShape::curves);
  const bool emulated = is_emulated(*rows[0]);
  plot.x_label = emulated ? "memory for table, scratch and stack" : "memory for table and scratch";
  plot.from_zero = false;
  plot.x_in_bytes = true;
  Series others{"beaten on both", {}, Mark::rings, Series::grey};
  Series front{"", {}, Mark::steps, Series::grey};
  std::vector<Series> named;
  for (const Row* row : rows) {
    const Dot dot{number_in(*row, field::table_bytes) + number_in(*row, field::scratch_bytes) +
                      (emulated ? number_in(*row, field::stack_bytes) : 0),
                  *contest.ranking.of(*row)};
    const bool wins = front.dots.empty() || dot.x < front.dots.back().x;
    (wins ? front : others).dots.push_back(dot);
    if (wins)
      named.push_back({contest.name(*row), {dot}, Mark::dots, static_cast<int>(named.size())});
  }
  std::reverse(front.dots.begin(), front.dots.end());
  constexpr std::size_t most_others = 500, most_named = 14;
  if (others.dots.size() > most_others || named.size() > most_named) {
    plot.remark = "The whole front is drawn; other points and names stop at the fastest few";
  }
  others.dots.resize(std::min(others.dots.size(), most_others));
  named.resize(std::min(named.size(), most_named));
  plot.series = {front, others};
  plot.series.insert(plot.series.end(), named.begin(), named.end());
  plots.push_back(std::move(plot));
}

}  // namespace

void add_pareto_plots(Plots& plots, const Rows& rows) {
  for (const Contest& contest : contests_to_plot(rows, Ranking::left_out))
    add_pareto(plots, contest);
}

}  // namespace ecbench::output
