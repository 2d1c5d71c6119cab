// One table for each curve, workload and batch, with the fastest row first.
#include <fmt/format.h>

#include <algorithm>

#include "cli/base/text.hpp"
#include "cli/tables/layout.hpp"

namespace ecbench::output {
namespace {

bool was_auto(const Row& row) {
  const std::vector<std::string> axes = requested_axes(row);
  return !axes.empty() && axes[0] == "auto";
}

/// Empty for the row that the ratios are taken against.
std::string ratio_spread(const Row& row) {
  const auto ratio = row.get("ratio").number();
  const auto low = row.get("ratio_low").number(), high = row.get("ratio_high").number();
  if (!ratio || !low || !high || *ratio <= 0 || low == high) return {};
  const double percent = 100 * std::max(*high - *ratio, *ratio - *low) / *ratio;
  return fmt::format("{:.{}f}%", percent, percent < 9.95 ? 1 : 0);
}

std::string ratio_text(double ratio) { return fixed(ratio, ratio < 0.1 ? 3 : 2); }
std::string count_text(double count) { return fixed(count, count < 999.95 ? 1 : 0); }
std::string whole_text(double count) { return fixed(count, 0); }

Grid contest_grid(const Rows& rows) {
  Rows own = rows;
  std::erase_if(own, [](const Row* row) { return is_baseline(*row); });
  std::string title = contest_title(*rows[0]);
  std::vector<std::string> axes;
  for (const char* axis : {"coordinates", "backend"}) {
    if (varies(own, axis)) {
      axes.emplace_back(axis);
    } else if (!own.empty() && !own[0]->get(axis).is_null()) {
      title += fmt::format("; {} {}", axis, text_in(*own[0], axis));
    }
  }
  GridBuilder builder(title, rows);
  builder.text(rows[0]->get("operation").is_null() ? "algorithm" : "operation", [](const Row& row) {
    return contestant(row) + (was_auto(row) && !row.get("algorithm").is_null() ? " (auto)" : "");
  });
  for (const std::string& axis : axes) {
    builder.text(axis, [&](const Row& row) { return is_baseline(row) ? "" : text_in(row, axis); });
  }
  builder.field("cycles").quantity("ns", "time", rounded_time, 3);
  builder.quantity("ratio", "ratio", ratio_text).number("±", ratio_spread, 1);
  if (text_in(*rows[0], "workload") == "fixed-base" || !rows[0]->get("blocks").is_null()) {
    builder.quantity("amortized_cycles", "amortized", whole_text, 4);
  }
  builder.quantity("throughput", "per second", whole_text, varies(rows, "threads") ? 1 : 11);
  builder.field("instructions").quantity("cost", "cost", count_text);
  builder.quantity("weight", "weight", count_text, 5);
  builder.quantity("doublings", "dbl", whole_text, 8).quantity("additions", "add", count_text, 8);
  builder.quantity("field_mul", "M", whole_text, 6).quantity("field_sqr", "S", whole_text, 7);
  if (rows_with(rows, "cycles").empty()) {
    builder.quantity("field_add", "A", whole_text, 9).quantity("field_inv", "I", count_text, 10);
    builder.quantity("table_bytes", "table", rounded_bytes, 4);
  }
  builder.quantity("peak_bytes", "peak", rounded_bytes, 2);
  return builder.finish();
}

std::string legend(const Rows& rows) {
  const Rows timed = rows_with(rows, "cycles");
  if (timed.empty()) {
    const bool counted = !rows_with(rows, "field_mul").empty();
    return counted ? "Per operation. M, S, A, I: field multiplications, squarings, additions and "
                     "inversions."
                   : "";
  }
  const std::string source = text_in(*timed[0], "cycle_source");
  return fmt::format(
      "Per operation. cycles: median, in {}; ratio: to the fastest row, or to "
      "the config's reference, paired round by round; ±: the ratio's 95% interval; M, S: field "
      "multiplications and squarings.",
      source == "tsc"   ? "time-stamp ticks"
      : source == "pmu" ? "core cycles"
                        : source);
}

}  // namespace

Grids lay_out_regularity(const Rows& rows) {
  Grids grids;
  for (const Rows& contest : group_by(rows, contest_fields())) {
    grids.push_back(GridBuilder("Regularity: " + contest_title(*contest[0]), contest)
                        .text("algorithm", RowNamer(contest))
                        .field("sequence_varies", "operations vary")
                        .field("fewest_steps", "fewest", 1)
                        .field("most_steps", "most", 1)
                        .field("reads_vary", "reads vary")
                        .field("detects_corruption", "detects faults")
                        .field("constant_time", "constant time")
                        .finish());
  }
  return grids;
}

Grids lay_out_networks(const Rows& rows) {
  const auto seconds = [](double amount) { return rounded_time(1e9 * amount); };
  Grids grids;
  for (const Rows& contest : group_by(rows, contest_fields())) {
    grids.push_back(GridBuilder("Network: " + contest_title(*contest[0]), contest)
                        .text("algorithm", RowNamer(contest))
                        .field("messages")
                        .quantity("sent_bytes", "sent", rounded_bytes, 2)
                        .quantity("setup_seconds", "set-up", seconds, 1)
                        .quantity("encryption_seconds", "encryption", seconds)
                        .quantity("network_seconds", "network", seconds)
                        .quantity("total_seconds", "total", seconds)
                        .finish());
  }
  return grids;
}

Grids lay_out_benchmarks(const Rows& rows, const View& view) {
  Grids grids;
  for (Rows& contest : group_by(rows, contest_fields())) {
    if (!view.sorted) rank(contest);
    grids.push_back(contest_grid(contest));
    if (!view.sorted && contest.size() > 1 && contest[0]->get("cycles").number()) {
      grids.back().moods[0] = Mood::good;
    }
  }
  if (std::string text = legend(rows); !text.empty()) grids.push_back({.notes = {text}});
  return grids;
}

}  // namespace ecbench::output
