// The HTML with which a page opens: what won, and what failed.
#pragma once

#include <string>

#include "cli/rows/view.hpp"

namespace ecbench::output {

std::string summary(const Document& document, const View& view);

}  // namespace ecbench::output
