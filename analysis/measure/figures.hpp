// The fields of a benchmark row, from what was planned and timed.
#pragma once

#include "analysis/measure/timing.hpp"
#include "analysis/result/row.hpp"

namespace ecbench {

/// Of a cell with an algorithm. Throws Unsupported.
Plan plan_cell(const Cell& cell);

/// `cell_row` with every other field of a benchmark row, null.
Row blank_row(const Cell& cell);

/// Sets what `auto` comes to, and the sizes of the tables. Throws Unsupported.
void set_plan(Row& row, const Cell& cell);

/// The bytes that a cell holds while it is timed, from its planned row.
std::size_t held_bytes(const Row& planned);

/// Sets the stack and the peak, or clears the table sizes when memory is not to be measured.
void set_memory(Row& row, const Cell& cell, std::size_t stack_bytes);

void set_timings(Row& row, const Cell& cell, const Timings& timings);

void set_estimate(Row& row, const std::string& field, const Estimate& estimate);

}  // namespace ecbench
