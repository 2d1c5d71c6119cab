// Sets the rows of two runs side by side, and judges each change.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "analysis/result/row.hpp"

namespace ecbench {

struct Gate {
  /// The figures, of the table of fields, whose worsening fails the check.
  std::vector<std::string> metrics = default_metrics();
  /// Those that join them in the rows of an emulated processor, where they are exact.
  std::vector<std::string> emulated_metrics = {field::cycles.str(), field::setup_cycles.str(),
                                               field::stack_bytes.str()};
  /// The worsening that passes, in percent. By default none, but for the two kinds of figure below,
  /// on the host.
  std::optional<double> threshold;
  /// A relative difference that is no change, for figures that a spreadsheet may have rounded.
  double rounding = 0;

  /// Spreadsheets save about ten significant digits.
  static constexpr double spreadsheet_rounding = 1e-9;
  static constexpr double timing_threshold = 5;
  /// For instructions from a hardware counter, to which interrupts and page faults add.
  static constexpr double counter_threshold = 0.5;
  /// The figures that are the same in every run of one build.
  static std::vector<std::string> default_metrics();
};

/// Whether a figure is read off a clock.
bool is_timing(FieldName metric);

/// Gives the rows their file's `cycle_source`, and the `instruction_source` that goes with it,
/// where they do not state their own.
void fill_in_sources(Document& document);

/// Joins rows by `id`, which must be unique on each side. Gives each cell at least one row of kind
/// `comparison`, whose `verdict` is
///  - `regression`, `improvement` or `tolerated` for each gated figure that changed;
///  - `not-compared` for each that only one side has, or that the sides measured differently;
///  - `not-gated` for cycles that are only shown;
///  - `failed`, `gone`, `new` or `unsupported` for a cell that has no figures on one side;
///  - `unmeasured` for a cell that has no gated figure on both sides;
///  - `unchanged` for a cell with none of these.
std::vector<Row> compare_rows(const std::vector<Row>& base, const std::vector<Row>& head,
                              const Gate& gate);

}  // namespace ecbench
