#include "cli/plots/plot.hpp"

#include <algorithm>
#include <cctype>
#include <map>

#include "core/base/errors.hpp"
#include "core/base/names.hpp"

namespace ecbench::output {
namespace {

std::string slug_of(const std::string& text) {
  constexpr std::size_t longest = 100;
  std::string slug;
  for (const char c : lower_case(text)) {
    if (std::isalnum(static_cast<unsigned char>(c)) != 0) {
      slug += c;
    } else if (!slug.empty() && slug.back() != '-') {
      slug += '-';
    }
  }
  slug.resize(std::min(slug.size(), longest));
  if (slug.ends_with('-')) slug.pop_back();
  return slug;
}

}  // namespace

Plots plots_of(const Document& document, const std::string& prefix) {
  Rows rows = pointers_to(document.results);
  std::erase_if(rows, [](const Row* row) { return !has_figures(*row); });
  const Rows latest = latest_rows(rows);
  Plots plots;
  add_history_plots(plots, rows_of_kind(rows, RowKind::benchmark));
  add_benchmark_plots(plots, rows_of_kind(latest, RowKind::benchmark));
  add_analysis_plots(plots, rows_of_kind(latest, RowKind::analysis));
  add_reproduction_plots(plots, rows_of_kind(latest, RowKind::reproduction));
  add_comparison_plots(plots, rows_of_kind(rows, RowKind::comparison));

  std::map<std::string, int> uses;
  std::vector<std::string> names;
  for (Plot& plot : plots) {
    plot.name = slug_of(plot.kind + ' ' + plot.name);
    if (const int use = ++uses[plot.name]; use > 1) plot.name += '.' + std::to_string(use);
    names.push_back(plot.name);
  }
  const std::string wanted = lower_case(prefix);
  const bool exact = std::count(names.begin(), names.end(), wanted) > 0;
  std::erase_if(plots, [&](const Plot& plot) {
    return exact ? plot.name != wanted : !plot.name.starts_with(wanted);
  });
  if (plots.empty() && !prefix.empty()) throw InputError(unknown_name("plot", prefix, names));
  return plots;
}

std::size_t keep_first_of_each_kind(Plots& plots) {
  constexpr int most = 12, most_of_papers = 200;
  std::map<std::string, int> seen;
  return std::erase_if(plots, [&](const Plot& plot) {
    const bool of_paper = plot.kind == "figure" || plot.kind == "table";
    return ++seen[plot.kind] > (of_paper ? most_of_papers : most);
  });
}

}  // namespace ecbench::output
