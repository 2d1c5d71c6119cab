// The plots of a report, one below the other. `report --plot` picks one for a paper.
#include "cli/base/terminal.hpp"
#include "cli/base/text.hpp"
#include "cli/formats/format.hpp"
#include "cli/plots/gnuplot.hpp"
#include "core/base/errors.hpp"

namespace ecbench::output {
namespace {

void check() {
  if (!has_gnuplot()) throw InputError(gnuplot_advice);
}

std::string write(const Document& document, const View& view) {
  Plots plots = plots_of(document, view.plot);
  if (plots.empty()) throw InputError("these rows hold nothing to plot");
  if (const std::size_t dropped = keep_first_of_each_kind(plots)) {
    warn(count_of(dropped, "more plot") + " left out; 'report --plot-dir' writes all");
  }
  return svg_file(draw(plots));
}

}  // namespace

Format svg_format() { return {"svg", {".svg"}, write, false, 0, check}; }

}  // namespace ecbench::output
