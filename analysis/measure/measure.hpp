// Turns cells into rows.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "analysis/cells/cell.hpp"
#include "analysis/measure/machine.hpp"
#include "analysis/result/row.hpp"

namespace ecbench {

/// Each may be empty. All are called on the measuring thread, and never inside a timing.
struct MeasureHooks {
  /// Finished rows, a few at a time and not always in the order of the cells.
  std::function<void(std::vector<Row>)> rows;
  /// The part of the group that is done, from 0 to 1. Called often, so keep it cheap.
  std::function<void(double)> progress;
  /// Asked often; true abandons the rows that are not finished.
  std::function<bool()> stop;
};

/// Measures one group of `group_cells`, and hands over a row for each reported cell. A cell that
/// cannot exist or gives a wrong point is a row too.
void measure_group(std::span<const Cell> cells, const MeasureHooks& hooks);

/// `cell_row` with `status`, `reason`, what `auto` comes to and the table sizes. Nothing is run.
Row planned_row(const Cell& cell);

/// The row of a cell that gave no figures.
Row failed_row(const Cell& cell, const std::string& reason);

/// Throws InputError that says what to install when this machine cannot measure what `options`
/// asks for. Call it before anything is measured.
void check_measurable(const MeasureOptions& options);

}  // namespace ecbench
