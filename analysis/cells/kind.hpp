// What is measured of a cell, and so which kind of row it gets. Each kind is a file in
// analysis/kinds; all other code learns of it through this class.
#pragma once

#include <functional>
#include <string>

#include "analysis/cells/workload.hpp"

namespace ecbench {

class InstructionCounter;

/// What a kind measures with.
struct Workbench {
  const Inputs& inputs;
  std::function<void(double)> progress;  ///< is told the part that is done, and may throw
  InstructionCounter& instructions;      ///< shared by the cells, since it is slow to start
};

struct CellKindTraits {
  RowKind of_rows;
  bool is_benchmarked = false;  ///< its cells are first checked, sized, counted and timed
  bool has_targets = false;
  const Workload* only_workload = nullptr;  ///< null where a config chooses
};

class CellKind : public CellKindTraits {
 public:
  explicit CellKind(const CellKindTraits& traits) : CellKindTraits(traits) {}
  virtual ~CellKind() = default;

  /// What stands between the experiment and the curve in an `id`.
  [[nodiscard]] virtual std::string id_part(const Workload& workload) const {
    return workload.name;
  }
  /// Sets as null the figures that even an unsupported cell's row has.
  virtual void set_blanks(Row& /*row*/, const Cell& /*cell*/) const {}
  /// Adds its own figures to a planned row. Throws Unsupported or CheckFailed.
  virtual void measure(Row& row, const Cell& cell, const Workbench& bench) const = 0;
  /// The row as it is handed over, with or without figures.
  [[nodiscard]] virtual Row finished(const Row& row, const Cell& /*cell*/) const { return row; }
};

/// The kind of a cell that names no other.
const CellKind& benchmark_kind();

}  // namespace ecbench
