#pragma once

#include "analysis/result/row.hpp"
#include "analysis/subjects/subject.hpp"

namespace ecbench {

/// Throws Unsupported unless all of the cell's operation would run on its target.
void check_runs_on_target(const Cell& cell);

/// Sets up a subject on a target, checks it, and sets the figures of its first `count_samples`
/// inputs. The stack is the deepest of all that. A wrong answer is left in the subject's `fault`.
void set_metered(Row& row, const Cell& cell, Subject& subject);

}  // namespace ecbench
