// Draws plots with the gnuplot program.
#pragma once

#include <string>
#include <vector>

#include "cli/plots/plot.hpp"

namespace ecbench::output {

/// Fits a column of a paper, and stays readable on a phone.
inline constexpr int plot_width = 480;

struct Drawing {
  std::string svg;  ///< one `<svg>` element, whose ids differ from those of the other drawings
  int height;
};

inline constexpr const char* gnuplot_advice =
    "plots need gnuplot on the PATH; on Debian or Ubuntu, install the package gnuplot-nox";

bool is_on_path(const std::string& program);
inline bool has_gnuplot() { return is_on_path("gnuplot"); }
/// Throws InputError with that advice.
void require_gnuplot();

/// One drawing for each plot, from one run of gnuplot. Throws InputError.
std::vector<Drawing> draw(const Plots& plots);

/// A page for each plot, all of the size of the tallest. Throws InputError.
std::string pdf_file(const Plots& plots);

/// Removes each element of this tag that has no attribute.
void erase_elements(std::string& svg, const std::string& tag);

/// An SVG file with the drawings one below the other.
std::string svg_file(const std::vector<Drawing>& drawings);

}  // namespace ecbench::output
