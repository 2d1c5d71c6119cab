#include "cli/plots/drawing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <sstream>

#include "analysis/host/process.hpp"
#include "cli/base/files.hpp"
#include "cli/base/text.hpp"
#include "cli/base/text_file.hpp"
#include "cli/plots/state_diagram.hpp"
#include "core/base/errors.hpp"

namespace ecbench::output {
namespace {

constexpr const char* graphviz_advice =
    "state diagrams need Graphviz's dot on the PATH; on Debian or Ubuntu, install the package "
    "graphviz";

/// The file that Graphviz makes in this format.
std::string run_graphviz(const Plots& diagrams, const std::string& format) {
  constexpr std::size_t most_bytes = 64 << 20;
  if (!is_on_path("dot")) throw InputError(graphviz_advice);
  const TemporaryFolder folder;
  const std::string source = folder.path / "chains.dot", drawn = folder.path / "drawn";
  write_atomically(source, dot_graph(diagrams));
  if (!Child({"dot", "-T" + format, "-o", drawn, source}).succeeds()) {
    throw InputError("Graphviz could not draw the state diagram as " + format);
  }
  return read_bytes(drawn, most_bytes);
}

/// Graphviz's picture under a new opening tag, as wide as the other plots and with ids of its own.
Drawing diagram_drawing(const Plot& diagram, std::size_t number) {
  constexpr double pixels_a_point = 4.0 / 3;
  const std::string svg = run_graphviz({diagram}, "svg");
  const std::string box_key = "viewBox=\"";
  const std::size_t box = svg.find(box_key), body = svg.find('>', box);
  double left = 0, top = 0, width = 0, height = 0;
  if (body != std::string::npos) {
    std::istringstream(svg.substr(box + box_key.size())) >> left >> top >> width >> height;
  }
  if (width <= 0 || height <= 0) throw InputError("Graphviz left a state diagram unfinished");
  const double shown_width = std::max(width, plot_width / pixels_a_point);
  const auto pixels_high = static_cast<int>(std::ceil(height * plot_width / shown_width));
  std::string contents =
      replace_all(svg.substr(body + 1), " id=\"", fmt::format(" id=\"p{}-", number));
  // The names of nodes and edges would show as tooltips.
  erase_elements(contents, "title");
  return {fmt::format("<svg xmlns=\"http://www.w3.org/2000/svg\" "
                      "xmlns:xlink=\"http://www.w3.org/1999/xlink\" width=\"{}\" height=\"{}\" "
                      "viewBox=\"{:.2f} 0 {:.2f} {:.2f}\" style=\"background:#fff\" role=\"img\">"
                      "<title>{}</title>{}",
                      plot_width, pixels_high, (width - shown_width) / 2, shown_width, height,
                      escape_xml(diagram.title), contents),
          pixels_high};
}

}  // namespace

std::vector<std::string> drop_undrawable(Plots& plots) {
  std::vector<std::string> advice;
  if (!has_gnuplot() && std::erase_if(plots, std::not_fn(is_diagram)) > 0) {
    advice.emplace_back(gnuplot_advice);
  }
  if (!is_on_path("dot") && std::erase_if(plots, is_diagram) > 0)
    advice.emplace_back(graphviz_advice);
  return advice;
}

std::vector<Drawing> drawings_of(const Plots& plots) {
  Plots others = plots;
  std::erase_if(others, is_diagram);
  std::vector<Drawing> drawings = others.empty() ? std::vector<Drawing>() : draw(others);
  for (std::size_t i = 0; i < plots.size(); ++i) {
    if (!is_diagram(plots[i])) continue;
    drawings.insert(drawings.begin() + static_cast<std::ptrdiff_t>(i),
                    diagram_drawing(plots[i], others.size() + i));
  }
  return drawings;
}

std::string pdf_of_diagrams(const Plots& diagrams) { return run_graphviz(diagrams, "pdf"); }

}  // namespace ecbench::output
