// A plot in gnuplot's language.
#pragma once

#include <string>
#include <vector>

#include "cli/plots/plot.hpp"

namespace ecbench::output {

/// gnuplot reads markup, formats and shell commands in strings, so no text of a result file goes
/// through it. A script holds `~N~` in its place, and the SVG gets `texts[N]` afterwards.
struct Script {
  std::string commands;  ///< for a terminal of `plot_width` by `height`
  std::vector<std::string> texts;
  int height = 0;
};

Script script_of(const Plot& plot);

}  // namespace ecbench::output
