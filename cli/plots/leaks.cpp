// The two distributions of a timing test.
#include <fmt/format.h>

#include "cli/plots/plot.hpp"
#include "cli/rows/clocks.hpp"
#include "cli/rows/contest.hpp"

namespace ecbench::output {

void add_leak_plots(Plots& plots, const Rows& all) {
  const Rows rows = rows_of_kind(latest_rows(all), RowKind::leak);
  const RowNamer name(rows);
  for (const Row* row : rows) {
    const std::string subject = name.without_curve()(*row) + ", " + contest_title(*row);
    Plot plot{"leak", subject, "Times by scalar: " + subject, cycle_unit(*row),
              "share of the samples"};
    plot.may_be_logarithmic = false;
    plot.remark = fmt::format("{}, with t = {:.1f}. The slowest twentieth is not drawn",
                              row->text(field::verdict), row->get(field::t_statistic).value_or(0));
    plot.series = {{"random scalars", {}, Mark::outline},
                   {"one fixed scalar: " + row->get(field::fixed_class), {}, Mark::outline}};
    for (const Row* bin : rows_in(row->value(field::histogram))) {
      const double cycles = bin->get(field::cycles).value_or(0);
      plot.series[0].dots.push_back({cycles, bin->get(bin_field::random).value_or(0)});
      plot.series[1].dots.push_back({cycles, bin->get(bin_field::fixed).value_or(0)});
    }
    if (!plot.series[0].dots.empty()) plots.push_back(std::move(plot));
  }
}

}  // namespace ecbench::output
