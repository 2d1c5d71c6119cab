// The plots of a report, as SVG or PDF. `report --plot` picks one for a paper.
#include <algorithm>

#include "cli/base/terminal.hpp"
#include "cli/base/text.hpp"
#include "cli/formats/format.hpp"
#include "cli/plots/drawing.hpp"
#include "core/base/errors.hpp"

namespace ecbench::output {
namespace {

Plots plots_for_file(const Document& document, const View& view) {
  Plots plots = plots_of(document, view.plot, view.caption);
  if (plots.empty()) throw InputError("these rows hold nothing to plot");
  const std::vector<std::string> advice = drop_undrawable(plots);
  if (plots.empty()) throw InputError(advice.front());
  for (const std::string& missing : advice) warn(missing);
  // Whoever asks for a picture of chains means their diagrams.
  const auto has_chain = [](const Row& row) { return row.has(field::chain); };
  if (view.plot.empty() && std::ranges::all_of(document.results, has_chain) &&
      std::ranges::any_of(plots, is_diagram)) {
    plots = plots_of(document, "states", view.caption);
  }
  if (const std::size_t dropped = keep_first_of_each_kind(plots)) {
    warn(count_of(dropped, "more plot") + " left out; 'report --plot-dir' writes all");
  }
  return plots;
}

std::string write_svg(const Document& document, const View& view) {
  return svg_file(drawings_of(plots_for_file(document, view)));
}

std::string write_pdf(const Document& document, const View& view) {
  Plots plots = plots_for_file(document, view);
  if (std::ranges::all_of(plots, is_diagram)) return pdf_of_diagrams(plots);
  if (std::erase_if(plots, is_diagram) > 0) {
    warn("state diagrams need a PDF of their own; 'report --plot states' writes it");
  }
  return pdf_file(plots);
}

}  // namespace

Format svg_format() { return {"svg", {".svg"}, write_svg, false, 0, require_gnuplot, true}; }

Format pdf_format() { return {"pdf", {".pdf"}, write_pdf, false, 0, require_gnuplot, true}; }

}  // namespace ecbench::output
