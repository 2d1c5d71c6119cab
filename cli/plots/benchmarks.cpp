// Plots of benchmark rows. Each shows the best few, since a sweep has more than any plot can hold.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "cli/base/text.hpp"
#include "cli/plots/plot.hpp"
#include "cli/rows/contest.hpp"
#include "cli/rows/numbers.hpp"
#include "cli/rows/term_sweep.hpp"

namespace ecbench::output {
namespace {

constexpr std::size_t most_bars = 16;
constexpr std::size_t most_lines = 7;

double number_in(const Row& row, FieldName field) {
  return value_of(row, field).number().value_or(0);
}

std::string axis_label(const Row& row, FieldName field) {
  const std::string unit = unit_of(field) + " per operation";
  if (field == field::amortized_cycles) return unit + ", with set-up";
  return field == field::cycles && row.get(field::cycle_source) == "tsc"
             ? "TSC cycles per operation"
             : unit;
}

template <class Items>
void keep_best(Plot& plot, Items& items, std::size_t most) {
  if (items.size() <= most) return;
  plot.remark = fmt::format("The best {} of {}", most, items.size());
  items.resize(most);
}

Dot dot_of(const Row& row, FieldName field, double x) {
  return {x, number_in(row, field), row.value(field.str("_low")).number(),
          row.value(field.str("_high")).number()};
}

/// Rows of one contest that have the ranking figure, best first.
struct Contest {
  Rows rows;
  FieldName field;
  RowNamer name;

  Contest(const Rows& all) : field(ranking_field(all)), name(all) {
    rows = rows_with(all, field);
    sort_by(rows, field);
  }

  [[nodiscard]] Plot plot(const char* kind, const char* what, Shape shape) const {
    const std::string subject = contest_title(*rows[0]);
    Plot made{.kind = kind, .name = subject, .title = what + (": " + subject), .shape = shape};
    (shape == Shape::curves ? made.y_label : made.x_label) = axis_label(*rows[0], field);
    return made;
  }
};

void add_bars(Plots& plots, const Contest& contest) {
  Plot plot = contest.plot("bars", "Cost", Shape::bars);
  Rows own = contest.rows, shown;
  std::erase_if(own, [](const Row* row) { return is_baseline(*row); });
  keep_best(plot, own, most_bars);
  const bool mixed = !own.empty() && std::any_of(contest.rows.begin(), contest.rows.end(),
                                                 [](const Row* row) { return is_baseline(*row); });
  plot.series = {{mixed ? "ecbench" : ""}, {mixed ? "baseline" : ""}};
  for (const Row* row : contest.rows) {
    if (!is_baseline(*row) && std::count(own.begin(), own.end(), row) == 0) continue;
    if (plot.rows.size() == 2 * most_bars) break;
    Dot dot = dot_of(*row, contest.field, static_cast<double>(plot.rows.size()));
    std::swap(dot.x, dot.y);
    dot.label = rounded(dot.x);
    plot.series[is_baseline(*row) ? 1 : 0].dots.push_back(dot);
    plot.rows.push_back(contest.name(*row));
  }
  plots.push_back(std::move(plot));
}

void add_heat_map(Plots& plots, const Contest& contest) {
  Rows rows = contest.rows;
  std::erase_if(rows, [](const Row* row) { return row->get(field::coordinates).empty(); });
  if (!varies(rows, field::coordinates)) return;
  std::vector<Rows> lines = group_by(rows, {field::algorithm, field::operation, field::backend});
  // Where each algorithm ran on its own coordinates alone, there is nothing to compare.
  if (std::none_of(lines.begin(), lines.end(),
                   [](auto& line) { return varies(line, field::coordinates); }))
    return;
  Plot plot = contest.plot("heatmap", "Coordinates", Shape::heat_map);
  plot.x_label = fmt::format("{}, over the best ({})", plot.x_label,
                             rounded(number_in(*rows[0], contest.field)));
  keep_best(plot, lines, most_bars);
  for (const Rows& column : group_by(rows, {field::coordinates})) {
    plot.columns.push_back(column[0]->get(field::coordinates));
  }
  std::vector<Dot>& dots = plot.series.emplace_back().dots;
  const bool backends = varies(rows, field::backend);
  for (const Rows& line : lines) {
    for (const Rows& square : group_by(line, {field::coordinates})) {
      const auto column =
          std::find(plot.columns.begin(), plot.columns.end(), square[0]->get(field::coordinates));
      const double ratio =
          number_in(*square[0], contest.field) / number_in(*rows[0], contest.field);
      if (!(ratio > 0 && std::isfinite(ratio))) continue;
      dots.push_back({.x = static_cast<double>(column - plot.columns.begin()),
                      .y = static_cast<double>(plot.rows.size()),
                      .label = fixed(ratio, ratio < 10 ? 2 : 1),
                      .heat = std::log(ratio)});
    }
    plot.rows.push_back(contestant(*line[0]) +
                        (backends ? ", " + line[0]->get(field::backend) : ""));
  }
  if (!dots.empty()) plots.push_back(std::move(plot));
}

void add_phases(Plots& plots, const Contest& contest) {
  Rows rows = rows_with(contest.rows, field::evaluate_cycles);
  if (rows.empty()) return;
  Plot plot = contest.plot("phases", "Phases", Shape::bars);
  keep_best(plot, rows, most_bars);
  for (const Row* row : rows) plot.rows.push_back(contest.name(*row));
  for (const FieldName phase : {field::recode_cycles, field::precompute_cycles,
                                field::evaluate_cycles, field::normalize_cycles}) {
    Series& series = plot.series.emplace_back(Series{std::string(find_field(phase)->heading)});
    for (std::size_t i = 0; i < rows.size(); ++i) {
      series.dots.push_back({number_in(*rows[i], phase), static_cast<double>(i)});
    }
  }
  plots.push_back(std::move(plot));
}

/// Lines of `field` against `axis`, one for each `name` that has two values of the axis.
void add_lines(Plots& plots, Plot plot, const Rows& best_first, FieldName axis, FieldName field,
               const std::function<std::string(const Row&)>& name) {
  std::vector<Rows> lines = group_by_key(rows_with(best_first, axis), name);
  std::erase_if(lines, [&](const Rows& line) { return !varies(line, axis); });
  keep_best(plot, lines, most_lines);
  for (Rows& line : lines) {
    Series& series = plot.series.emplace_back(Series{name(*line[0])});
    sort_by(line, axis);
    for (const Row* row : line) series.dots.push_back(dot_of(*row, field, number_in(*row, axis)));
  }
  if (!lines.empty()) plots.push_back(std::move(plot));
}

void add_width(Plots& plots, const Contest& contest) {
  Plot plot = contest.plot("width", "Window width", Shape::curves);
  plot.x_label = "window width w (bits)";
  plot.from_zero = false;
  add_lines(plots, std::move(plot), contest.rows, field::w, contest.field, [&](const Row& row) {
    std::string name = contest.name(row);
    const std::string setting = "w=" + value_of(row, field::w).text();
    for (const char before : {':', ','}) {
      const std::size_t place = name.find(before + setting);
      if (place != std::string::npos) name.erase(place + 2, setting.size() - 1);
    }
    return name;
  });
}

void add_pareto(Plots& plots, const Contest& contest) {
  const Rows rows = rows_with(contest.rows, field::table_bytes);
  if (rows.size() < 2) return;
  Plot plot = contest.plot("pareto", "Speed and memory", Shape::curves);
  plot.x_label = "memory for table and scratch";
  plot.from_zero = false;
  plot.x_in_bytes = true;
  Series others{"beaten on both", {}, Mark::rings, Series::grey};
  Series front{"", {}, Mark::steps, Series::grey};
  std::vector<Series> named;
  for (const Row* row : rows) {
    const Dot dot{number_in(*row, field::table_bytes) + number_in(*row, field::scratch_bytes),
                  number_in(*row, contest.field)};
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

/// Cost against an axis that sets contests apart. Parameters that were left to `auto` may change
/// along it, so lines follow the algorithm as it was requested.
void add_growth(Plots& plots, const Rows& all, FieldName axis, const char* kind, const char* what,
                const char* x_label) {
  FieldNames fields = contest_fields();
  std::erase(fields, axis);
  for (Rows& rows : group_by(all, fields)) {
    if (!varies(rows, axis)) continue;
    const FieldName field = rows_with(rows, field::amortized_cycles).empty()
                                ? ranking_field(rows)
                                : FieldName(field::amortized_cycles);
    rows = rows_with(rows, field);
    if (rows.empty()) continue;
    sort_by(rows, field);
    const std::string subject = contest_title(*rows[0], axis);
    const Plot plot{kind, subject, what + (": " + subject), x_label, axis_label(*rows[0], field)};
    add_lines(plots, plot, rows, axis, field, RowNamer(rows, RowNamer::as_requested));
  }
}

Plot terms_plot(const TermSweep& sweep) {
  Plot plot{"terms", sweep.title, "Cost of a term: " + sweep.title, "terms", "cycles a term"};
  plot.log_log = true;
  for (const std::string& line : sweep.lines) {
    // Rings leave the line of the method that `auto` took in sight.
    plot.series.push_back({line, {}, line == "auto" ? Mark::ringed_line : Mark::line});
  }
  const TermSweep::Size* previous = nullptr;
  for (const TermSweep::Size& size : sweep.sizes) {
    const auto terms = static_cast<double>(size.terms);
    for (std::size_t i = 0; i < size.rows.size(); ++i) {
      if (size.rows[i] == nullptr) continue;
      plot.series[i].dots.push_back({terms, number_in(*size.rows[i], field::cycles_per_term)});
      if (size.rows[i]->get(field::cycle_source) == "tsc") plot.y_label = "TSC cycles a term";
    }
    if (size.best_method.empty()) continue;
    if (previous != nullptr && previous->best_method != size.best_method) {
      plot.divides.push_back({std::sqrt(static_cast<double>(previous->terms) * terms),
                              fmt::format("{} from {}", size.best_method, size.terms)});
      plot.remark = "Upright dashes: the best method changes";
    }
    previous = &size;
  }
  return plot;
}

}  // namespace

void add_benchmark_plots(Plots& plots, const Rows& rows) {
  for (const TermSweep& sweep : term_sweeps(rows)) plots.push_back(terms_plot(sweep));
  for (const Rows& group : contests_in(rows)) {
    const Contest contest(group);
    if (contest.rows.empty()) continue;
    for (const auto add : {add_bars, add_heat_map, add_phases, add_width, add_pareto})
      add(plots, contest);
  }
  add_growth(plots, rows, field::batch, "batch", "Batch size", "scalars in a batch");
  add_growth(plots, rows, field::message_bytes, "message", "Message length", "message (bytes)");
}

void add_history_plots(Plots& plots, const Rows& all) {
  std::vector<std::string> files;
  FieldNames fields = contest_fields();
  for (const Rows& group : group_by(all, {field::file}))
    files.push_back(group[0]->get(field::file));
  if (files.size() < 2) return;
  std::erase(fields, field::file);
  for (const Rows& rows : group_by(all, fields)) {
    const Contest contest(rows);
    std::vector<Rows> lines = group_by(contest.rows, {field::id});
    std::erase_if(lines, [](const Rows& line) { return !varies(line, field::file); });
    if (lines.empty()) continue;
    const std::string subject = contest_title(*rows[0], field::file);
    Plot plot{"history", subject, "Change: " + subject, "result file",
              axis_label(*rows[0], contest.field)};
    plot.x_names = files;
    keep_best(plot, lines, most_lines);
    const RowNamer name(rows, RowNamer::as_requested);
    for (const Rows& line : lines) {
      std::vector<Dot>& dots = plot.series.emplace_back(Series{name(*line[0])}).dots;
      for (const Row* row : line) {
        const auto file = std::find(files.begin(), files.end(), row->get(field::file));
        dots.push_back(dot_of(*row, contest.field, static_cast<double>(file - files.begin())));
      }
      std::sort(dots.begin(), dots.end(), [](auto& a, auto& b) { return a.x < b.x; });
    }
    plots.push_back(std::move(plot));
  }
}

}  // namespace ecbench::output
