// One HTML page that needs no other file and no network.
#pragma once

#include <string>

#include "cli/rows/view.hpp"

namespace ecbench::output {

std::string report_page(const Document& document, const View& view);

}  // namespace ecbench::output
