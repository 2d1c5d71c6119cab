#include "cli/plots/plot.hpp"

#include <algorithm>
#include <map>

#include "cli/base/text.hpp"
#include "core/base/errors.hpp"
#include "core/base/names.hpp"

namespace ecbench::output {

Plots plots_of(const Document& document, const std::string& prefix, const std::string& caption) {
  Rows rows = pointers_to(document.results);
  std::erase_if(rows, [](const Row* row) { return !has_figures(*row); });
  Plots plots;
#define ECBENCH_PLOTS(function) function(plots, rows);
#include "cli/plots/registry.inc"
#undef ECBENCH_PLOTS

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
  for (Plot& plot : plots) {
    if (plot.group.empty()) plot.group = plot.title.substr(0, plot.title.find(": "));
    if (!caption.empty()) plot.title = plots.size() == 1 ? caption : caption + ". " + plot.title;
  }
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
