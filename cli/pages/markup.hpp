// HTML elements whose text stays text.
#pragma once

#include <string>

#include "cli/tables/grid.hpp"

namespace ecbench::output {

/// `style` is a class, or empty.
std::string element(const char* tag, const std::string& text, const std::string& style = {});
std::string aside(const std::string& text);
std::string style_of(Mood mood);

/// A part that the reader opens. `summary` and `body` are HTML, and `id` may be empty.
std::string fold(const std::string& summary, const std::string& body, bool open,
                 const std::string& id = {});

/// The grid's table and notes, without its title.
std::string grid_html(const Grid& grid);

}  // namespace ecbench::output
