// The plots of a report, as SVG or PDF. `report --plot` picks one for a paper.
#include "cli/base/terminal.hpp"
#include "cli/base/text.hpp"
#include "cli/formats/format.hpp"
#include "cli/plots/gnuplot.hpp"
#include "core/base/errors.hpp"

namespace ecbench::output {
namespace {

Plots plots_for_file(const Document& document, const View& view) {
  Plots plots = plots_of(document, view.plot, view.caption);
  if (plots.empty()) throw InputError("these rows hold nothing to plot");
  if (const std::size_t dropped = keep_first_of_each_kind(plots)) {
    warn(count_of(dropped, "more plot") + " left out; 'report --plot-dir' writes all");
  }
  return plots;
}

std::string write_svg(const Document& document, const View& view) {
  return svg_file(draw(plots_for_file(document, view)));
}

std::string write_pdf(const Document& document, const View& view) {
  return pdf_file(plots_for_file(document, view));
}

}  // namespace

Format svg_format() { return {"svg", {".svg"}, write_svg, false, 0, require_gnuplot, true}; }

Format pdf_format() { return {"pdf", {".pdf"}, write_pdf, false, 0, require_gnuplot, true}; }

}  // namespace ecbench::output
