#pragma once

#include <istream>
#include <string>
#include <vector>

namespace ecbench {

/// From memcheck's log, each place where an undefined value was used, once and in order:
/// `branch in multiply (mine.c:12)`. One without a line has its address, and its nearest caller
/// that has a line.
std::vector<std::string> sites_in(std::istream& log);

}  // namespace ecbench
