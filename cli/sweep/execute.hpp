// Turns units into rows, showing progress and saving as it goes.
#pragma once

#include <vector>

#include "cli/sweep/journal.hpp"
#include "cli/sweep/schedule.hpp"

namespace ecbench {

/// Adds the rows that `journal` lacks. Returns false when it was interrupted. A cell that
/// crashes gets a `failed` row, and the rest go on in a new process.
bool execute(const std::vector<Unit>& units, Journal& journal);

/// The job's row as far as it is known without running anything.
Row planned_row(const Job& job);

}  // namespace ecbench
