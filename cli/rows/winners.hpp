// Who wins a contest, in sentences.
#pragma once

#include <string>

#include "cli/rows/query.hpp"

namespace ecbench {

/// Names the best row with its figure, then the next and the best baseline, and then the
/// `set_up_remark`. Empty when no row has a figure.
std::string winner_text(const Rows& contest);

/// Where set-up changes the winner, names the one that the table's order does not put first.
std::string set_up_remark(const Rows& contest);

}  // namespace ecbench
