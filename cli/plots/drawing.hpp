// Has each plot drawn by its program: state diagrams by Graphviz, and all others by gnuplot.
#pragma once

#include "cli/plots/gnuplot.hpp"

namespace ecbench::output {

inline bool is_diagram(const Plot& plot) { return plot.shape == PlotShape::graph; }

/// Removes the plots whose program is missing, and returns what to install for them, if any.
std::vector<std::string> drop_undrawable(Plots& plots);

/// One drawing for each plot. Throws InputError.
std::vector<Drawing> drawings_of(const Plots& plots);

/// The diagrams side by side on one page. Throws InputError.
std::string pdf_of_diagrams(const Plots& diagrams);

}  // namespace ecbench::output
