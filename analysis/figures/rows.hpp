// The fields of a benchmark row, from what was planned and timed.
#pragma once

#include "analysis/result/row.hpp"
#include "analysis/timing/rounds.hpp"
#include "analysis/timing/threads.hpp"

namespace ecbench {

/// The fields that name a cell, as it was requested: `id`, `kind`, `experiment` and its axes.
Row cell_row(const Cell& cell);

/// `cell_row` with this status, and every other field of its kind of row, null.
Row blank_row(const Cell& cell, Status status, const std::string& reason = {});

/// Sets what `auto` comes to, and the sizes of the tables. Returns the bytes that the cell holds
/// while it is timed. Throws Unsupported.
std::size_t set_plan(Row& row, const Cell& cell);

/// The sizes of the tables. Those on a target are known only once the cell is compiled.
void set_footprint(Row& row, const Footprint& sizes);

/// Sets the stack and the peak, or clears the table sizes when memory is not to be measured.
void set_memory(Row& row, const Cell& cell, std::size_t held_bytes, std::size_t stack_bytes);

void set_timings(Row& row, const Cell& cell, const Timings& timings);

/// For a row that has its timings and its memory on one thread.
void set_thread_figures(Row& row, const Cell& cell, const ThreadFigures& figures);

}  // namespace ecbench
