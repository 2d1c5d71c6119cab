// Exact and sampled weights side by side, with each row's histogram and chain below.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "cli/base/text.hpp"
#include "cli/rows/chains.hpp"
#include "cli/tables/layout.hpp"

namespace ecbench::output {
namespace {

constexpr std::size_t most_pictures = 12;

/// A fraction too long to read gives way to the column with its value.
GridBuilder::Cell short_fraction(FieldName field) {
  return [field](const Row& row) {
    constexpr std::size_t longest = 15;
    const std::string text = row.text(field);
    const std::optional<double> value = real_of(row.value(field));
    return text.size() > longest && value ? '~' + rounded(*value) : text;
  };
}

std::string two_decimals(double number) { return fixed(number, 2); }

Grid summary_grid(const Rows& rows) {
  const std::string experiment = rows[0]->get(field::experiment);
  std::string title = rows[0]->get(field::joint) == true ? "Joint weight" : "Hamming weight";
  if (!experiment.empty()) title += " (" + experiment + ")";
  const Rows sampled = rows_with(rows, field::sample_mean);
  if (!sampled.empty() && !varies(sampled, field::samples)) {
    title += "; " + spelled(sampled[0]->value(field::samples)) + " samples";
  }
  GridBuilder builder(title, rows);
  builder.field(field::algorithm)
      .field(field::bits)
      .number("density", short_fraction(field::density))
      .means(meaning_of(field::density, rows));
  builder.quantity(field::density_value, [](double value) { return fixed(value, 4); });
  builder.number("var. rate", short_fraction(field::variance_rate), 3)
      .means(meaning_of(field::variance_rate, rows));
  builder.quantity(field::mean_value, two_decimals);
  const bool beside_exact = !rows_with(rows, field::mean_value).empty();
  builder.quantity(field::sample_mean, two_decimals, 0, beside_exact ? "sampled" : "");
  builder.quantity(field::variance, two_decimals, 2);
  builder.quantity(field::sample_variance, two_decimals, 2, "sampled var.");
  builder.quantity(field::fit_p_value, two_decimals, 1).field(field::states, 4);

  if (std::ranges::any_of(rows, [](const Row* row) { return is_inferred(*row); }))
    builder.field(field::derivation);
  Grid grid = builder.finish();
  grid.wants_legend = true;
  for (const Rows& group : group_by(rows, {field::algorithm, field::reason})) {
    const std::string reason = group[0]->get(field::reason);
    if (!reason.empty()) grid.notes.push_back(group[0]->get(field::algorithm) + ": " + reason);
    if (!is_inferred(*group[0])) continue;
    grid.notes.push_back(
        fmt::format("{}: the chain is inferred from its answers, and foretold the weights of {} "
                    "further scalars. That is no proof.",
                    group[0]->get(field::algorithm), spelled(group[0]->value(field::checked_on))));
  }
  return grid;
}

/// Columns of block characters, `height` lines tall, over an axis with its ends and its peak.
std::vector<std::string> draw(const std::vector<WeightShare>& shares, std::size_t picture_width,
                              int height) {
  static constexpr const char* blocks[] = {" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
  const double first = shares.front().weight, last = shares.back().weight;
  const double span = last - first + 1;
  const double per_bin = std::ceil(span / static_cast<double>(picture_width));
  std::vector<double> bins(static_cast<std::size_t>(std::ceil(span / per_bin)));
  for (const WeightShare& share : shares) {
    bins[static_cast<std::size_t>((share.weight - first) / per_bin)] += share.best();
  }
  const auto peak = std::max_element(bins.begin(), bins.end());
  const std::size_t thickness = std::min<std::size_t>(2, picture_width / bins.size());
  std::vector<std::string> lines;
  for (int level = height - 1; level >= 0; --level) {
    std::string& line = lines.emplace_back(
        pad_left(level == height - 1 ? fmt::format("{:.1f}% ", 100 * *peak) : "", 7));
    for (const double bin : bins) {
      const long eighths = std::clamp(std::lround(8 * (height * bin / *peak - level)), 0L, 8L);
      for (std::size_t i = 0; i < thickness; ++i) line += blocks[eighths];
    }
  }
  const auto place = static_cast<std::size_t>(peak - bins.begin());
  std::string axis = rounded(first);
  const auto label = [&](std::size_t bin, double weight) {
    if (bin * thickness > axis.size()) axis = pad_right(axis, bin * thickness) + rounded(weight);
  };
  label(place, first + static_cast<double>(place) * per_bin);
  label(bins.size() - 1, last);
  lines.push_back("weight " + axis);
  return lines;
}

std::string name_of(const Row& row) {
  return fmt::format("{}, {} bits", shown_algorithm(row), row.text(field::bits));
}

void add_histograms(Grid& grid, const Rows& rows, std::size_t page) {
  constexpr std::size_t margins = 10, after_name = 30;
  if (rows.size() > most_pictures) return;
  for (const Row* row : rows) {
    const std::vector<WeightShare> shares =
        likely_weights(rows_in(row->value(field::distribution)));
    if (shares.empty()) continue;
    grid.picture.emplace_back();
    grid.picture.push_back(shorten(one_line(name_of(*row)), page - after_name) + ": " +
                           (!shares[0].exact    ? "sampled"
                            : is_inferred(*row) ? "inferred"
                                                : "exact") +
                           " distribution");
    for (std::string& line : draw(shares, page - margins, rows.size() > 2 ? 3 : 6))
      grid.picture.push_back(line);
  }
}

/// A table for each list of rows in the chain: its states and its transitions.
void add_chain(Grids& grids, const Row& row) {
  const Row* chain = row.get(field::chain);
  if (chain == nullptr) return;
  for (const NamedValue& part : chain->fields()) {
    const Rows entries = rows_in(part.value);
    if (entries.empty()) continue;
    GridBuilder builder(fmt::format("Chain of {}: {}", shown_algorithm(row), part.name), entries);
    const Rows states = rows_in(chain->value(chain_field::states));
    for (const std::string& name : field_names(entries, true)) {
      if (name != chain_field::from && name != chain_field::to) {
        builder.field(name, 0, name);
        if (name == field::probability)
          builder.means(std::string(special_meaning(RowKind::analysis, name)));
        continue;
      }
      builder.text(name, [&](const Row& step) {
        const auto state = static_cast<std::size_t>(step.value(name).whole().value_or(-1));
        return state < states.size() ? state_label(state) : step.text(name);
      });
    }
    Grid& grid = grids.emplace_back(builder.finish());
    if (part.name != chain_field::states) continue;
    GridColumn numbers{"state"}, outlooks{"writes"};
    for (const StateOutlook& outlook : outlooks_of_chain(*chain)) {
      numbers.cells.push_back(state_label(numbers.cells.size()));
      outlooks.cells.push_back(outlook.text());
    }
    if (!is_inferred(*chain)) grid.columns.insert(grid.columns.begin(), outlooks);
    grid.columns.insert(grid.columns.begin(), numbers);
  }
}

}  // namespace

std::vector<WeightShare> likely_weights(const Rows& entries) {
  constexpr double visible = 1e-3;  // of the likeliest weight
  std::vector<WeightShare> shares;
  double peak = 0;
  for (const Row* entry : rows_with(entries, field::weight)) {
    shares.push_back({*entry->get(field::weight), entry->get(field::probability).number(),
                      entry->get(field::frequency)});
    peak = std::max(peak, shares.back().best());
  }
  std::erase_if(shares, [&](const WeightShare& share) {
    return share.best() <= visible * peak || std::abs(share.weight) > INT32_MAX;
  });
  std::sort(shares.begin(), shares.end(), [](auto& a, auto& b) { return a.weight < b.weight; });
  return shares;
}

Grids lay_out_analyses(const Rows& rows, const View& view) {
  if (rows[0]->has(field::probability)) return {generic_grid(rows)};
  Grids grids;
  for (const Rows& group : group_by(rows, {field::file, field::experiment, field::joint})) {
    grids.push_back(summary_grid(group));
    add_histograms(grids.back(), group, view.page_width());
    for (const Rows& lengths : group_by(group, {field::algorithm})) add_chain(grids, *lengths[0]);
  }
  return grids;
}

}  // namespace ecbench::output
