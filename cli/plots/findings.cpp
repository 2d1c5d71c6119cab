// Plots of analyses, of papers' values and of comparisons.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "cli/base/text.hpp"
#include "cli/plots/plot.hpp"
#include "cli/tables/layout.hpp"

namespace ecbench::output {
namespace {

constexpr std::size_t most_bars = 24;

void add_weights(Plots& plots, const Row& row, const std::vector<WeightShare>& shares) {
  if (shares.empty()) return;
  const std::string subject =
      fmt::format("{}, {} bits", text_in(row, "algorithm"), text_in(row, "bits"));
  const bool joint = row.get("joint") == Value(true);
  Plot plot{"weights", subject, "Weight: " + subject,
            joint ? "joint weight (non-zero columns)" : "weight (non-zero digits)", "probability"};
  plot.may_be_logarithmic = false;
  plot.series = {{"sampled", {}, Mark::columns, 5}, {"exact", {}, Mark::line, 0}};
  for (const WeightShare& share : shares) {
    if (share.sampled) plot.series[0].dots.push_back({share.weight, *share.sampled});
    if (share.exact) plot.series[1].dots.push_back({share.weight, *share.exact});
  }
  plots.push_back(std::move(plot));
}

/// The transition matrix, with each state's stationary probability beside its line.
void add_chain(Plots& plots, const Row& row) {
  constexpr std::size_t most_states = 64, most_labelled = 10;
  const Row* chain = row.get("chain").row();
  if (chain == nullptr) return;
  const Rows states = rows_in(chain->get("states"));
  if (states.empty() || states.size() > most_states) return;
  const std::string subject = text_in(row, "algorithm");
  Plot plot{"chain",
            subject,
            "Markov chain: " + subject,
            "probability of a step to this state",
            "state (stationary probability)",
            Shape::heat_map};
  const std::size_t count = states.size();
  for (std::size_t i = 0; i < count; ++i) {
    plot.columns.push_back(count <= 20 || i % 5 == 0 ? std::to_string(i) : "");
    plot.rows.push_back(fmt::format("{} ({})", i, shorten(text_in(*states[i], "stationary"), 14)));
  }
  std::vector<Rows> matrix(count * count);
  for (const Row* step : rows_in(chain->get("transitions"))) {
    const double from = step->get("from").number().value_or(-1),
                 to = step->get("to").number().value_or(-1);
    if (std::min(from, to) < 0 || std::max(from, to) >= static_cast<double>(count)) continue;
    matrix[static_cast<std::size_t>(from) * count + static_cast<std::size_t>(to)].push_back(step);
  }
  std::vector<Dot>& dots = plot.series.emplace_back().dots;
  for (std::size_t from = 0; from < count; ++from) {
    for (std::size_t to = 0; to < count; ++to) {
      const Rows& steps = matrix[from * count + to];
      if (steps.empty()) continue;
      double probability = 0;
      for (const Row* step : steps) probability += real_of(step->get("probability")).value_or(0);
      const std::string exact = steps.size() == 1 ? text_in(*steps[0], "probability") : "";
      const std::string label = !exact.empty() && exact.size() <= 5 ? exact : fixed(probability, 2);
      dots.push_back({.x = static_cast<double>(to),
                      .y = static_cast<double>(from),
                      .label = count <= most_labelled ? label : "",
                      .heat = probability});
    }
  }
  if (count > most_labelled) plot.remark = "Darker is more likely";
  if (!dots.empty()) plots.push_back(std::move(plot));
}

std::optional<double> value_in(const Row& row, const std::string& field) {
  const std::optional<double> number = row.get(field + "_value").number();
  return number ? number : real_of(row.get(field));
}

std::string subject_of(const Row& row) {
  return text_in(row, "paper") + ' ' + text_in(row, "table");
}

void add_panel(Plots& plots, const Rows& rows, const std::string& panel) {
  Plot plot{"figure", subject_of(*rows[0]) + ' ' + panel,
            table_title(*rows[0]) + (panel.empty() ? "" : " (" + panel + ')'),
            text_in(*rows[0], "x_label"), text_in(*rows[0], "y_label")};
  int colour = 0;
  bool drawn = false;
  for (Rows& line : group_by(rows, {"series"})) {
    sort_by(line, "x");
    const std::string name =
        text_in(*line[0], "series").substr(panel.empty() ? 0 : panel.size() + 2);
    Series ours{name.empty() ? "measured" : name, {}, Mark::line, colour};
    Series theirs{"", {}, Mark::rings, colour++};
    for (const Row* row : line) {
      const double x = *row->get("x").number();
      if (const auto y = value_in(*row, "published")) theirs.dots.push_back({x, *y});
      if (const auto y = value_in(*row, "measured")) {
        ours.dots.push_back(
            {x, *y, row->get("measured_low").number(), row->get("measured_high").number()});
      }
    }
    if (!theirs.dots.empty()) plot.remark = "Open marks are the published values";
    drawn |= !ours.dots.empty() || !theirs.dots.empty();
    plot.series.insert(plot.series.end(), {ours, theirs});
  }
  if (drawn) plots.push_back(std::move(plot));
}

/// More lines than there are colours go into panels, where their names are as "P-256, NAF".
void add_figure(Plots& plots, const Rows& rows) {
  constexpr std::size_t most_lines = 7;
  const bool crowded = group_by(rows, {"series"}).size() > most_lines;
  const auto panel_of = [&](const Row& row) {
    const std::string name = text_in(row, "series");
    const std::size_t comma = name.find(", ");
    return crowded && comma != std::string::npos ? name.substr(0, comma) : "";
  };
  for (const Rows& panel : group_by_key(rows, panel_of))
    add_panel(plots, panel, panel_of(*panel[0]));
}

/// The series of a verdict, which has the same colour in every plot.
Series& series_named(Plot& plot, const std::string& name) {
  static const std::map<std::string, int> colours = {
      {"reproduced", 0}, {"trend-holds", 5},   {"improvement", 0}, {"erratum", 2},
      {"tolerated", 2},  {"trend-differs", 1}, {"regression", 4},  {"mismatch", 4},
      {"explained", 2},  {"unexplained", 1}};
  const int colour = colours.contains(name) ? colours.at(name) : Series::grey;
  const auto found = std::ranges::find(plot.series, name, &Series::name);
  return found != plot.series.end()
             ? *found
             : plot.series.emplace_back(Series{.name = name, .colour = colour});
}

/// A figure whose values have no `x` is a bar chart.
void add_bar_figure(Plots& plots, const Rows& rows) {
  Plot plot{"figure", subject_of(*rows[0]), table_title(*rows[0]), "measured value"};
  plot.shape = Shape::bars;
  for (const Row* row : rows) {
    const std::optional<double> ours = value_in(*row, "measured");
    if (!ours) continue;
    if (plot.rows.size() == 2 * most_bars) {
      plot.remark = fmt::format("The first {} of {}", plot.rows.size(), rows.size());
      break;
    }
    const std::optional<double> theirs = value_in(*row, "published");
    const std::string published =
        theirs ? rounded(*theirs) : shorten(text_in(*row, "published"), 8);
    series_named(plot, text_in(*row, "verdict"))
        .dots.push_back({*ours, static_cast<double>(plot.rows.size()),
                         row->get("measured_low").number(), row->get("measured_high").number(),
                         rounded(*ours) + (published.empty() ? "" : " (" + published + ")")});
    plot.rows.push_back(text_in(*row, "cell"));
    if (!published.empty()) plot.x_label = "measured value (the published one in brackets)";
  }
  if (!plot.rows.empty()) plots.push_back(std::move(plot));
}

struct Change {
  const Row* row;
  std::string name;
  double ratio;
  std::optional<double> low, high;
};

/// Bars of the largest changes in percent, coloured by verdict.
void add_changes(Plots& plots, Plot plot, std::vector<Change> changes) {
  std::erase_if(changes, [](const Change& change) { return !std::isfinite(change.ratio); });
  if (std::all_of(changes.begin(), changes.end(), [](auto& change) { return change.ratio == 1; }))
    return;
  if (changes.size() > most_bars) {
    std::stable_sort(changes.begin(), changes.end(), [](auto& a, auto& b) {
      return std::abs(a.ratio - 1) > std::abs(b.ratio - 1);
    });
    plot.remark = fmt::format("The {} largest of {}", most_bars, changes.size());
    changes.resize(most_bars);
  }
  const auto percent = [](std::optional<double> ratio) {
    return ratio ? std::optional(100 * (*ratio - 1)) : std::nullopt;
  };
  plot.shape = Shape::bars;
  for (const Change& change : changes) {
    series_named(plot, text_in(*change.row, "verdict"))
        .dots.push_back({*percent(change.ratio), static_cast<double>(plot.rows.size()),
                         percent(change.low), percent(change.high),
                         fmt::format("{:+.1f}%", *percent(change.ratio))});
    plot.rows.push_back(change.name);
  }
  plots.push_back(std::move(plot));
}

void add_table(Plots& plots, const Rows& rows) {
  std::vector<Change> changes;
  for (const Row* row : rows) {
    const auto theirs = value_in(*row, "published"), ours = value_in(*row, "measured");
    // Without `published_value`, text that reads as a number is a string of digits.
    const bool digits = row->has("published_value") && row->get("published_value").is_null();
    if (!theirs || !ours || digits || text_in(*row, "verdict") == "not-comparable") continue;
    const auto share = [&](const char* field) {
      const std::optional<double> end = row->get(field).number();
      return end ? std::optional(*end / *theirs) : std::nullopt;
    };
    changes.push_back({row, text_in(*row, "cell"), *ours / *theirs, share("measured_low"),
                       share("measured_high")});
  }
  add_changes(
      plots,
      {"table", subject_of(*rows[0]), table_title(*rows[0]), "measured against published (%)"},
      changes);
}

}  // namespace

void add_analysis_plots(Plots& plots, const Rows& rows) {
  for (const Rows& cell : group_by(rows, {"experiment", "algorithm", "bits", "joint"})) {
    // With --distribution, the weights are the rows themselves.
    const Rows listed = rows_in(cell[0]->get("distribution"));
    add_weights(plots, *cell[0], likely_weights(listed.empty() ? cell : listed));
  }
  for (const Rows& lengths : group_by(rows, {"algorithm", "joint"})) add_chain(plots, *lengths[0]);
}

void add_reproduction_plots(Plots& plots, const Rows& rows) {
  for (const Rows& table : group_by(rows, {"paper", "table"})) {
    const Rows points = rows_with(table, "x");
    for (const Rows& figure : group_by(points, {"x_label", "y_label"})) add_figure(plots, figure);
    if (!points.empty()) continue;
    (text_in(*table[0], "table").starts_with("figure") ? add_bar_figure : add_table)(plots, table);
  }
}

void add_comparison_plots(Plots& plots, const Rows& rows) {
  for (const Rows& group : group_by(rows_with(rows, "ratio"), {"metric"})) {
    std::vector<Change> changes;
    for (const Row* row : group) {
      changes.push_back({row, row_name(*row), *row->get("ratio").number(),
                         row->get("ratio_low").number(), row->get("ratio_high").number()});
    }
    const std::string metric = text_in(*group[0], "metric");
    add_changes(plots, {"change", metric, "Change in " + metric, "head against base (%)"}, changes);
  }
}

}  // namespace ecbench::output
