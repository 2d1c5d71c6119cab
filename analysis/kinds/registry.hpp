#pragma once

#include "analysis/cells/kind.hpp"

namespace ecbench {

#define ECBENCH_KIND(function) const CellKind& function();
#include "analysis/kinds/registry.inc"
#undef ECBENCH_KIND

/// By the `kind` of its rows. Null for rows that are computed, and come from no cell.
inline const CellKind* find_cell_kind(std::string_view name) {
#define ECBENCH_KIND(function) \
  if (name == spelling(function().of_rows)) return &function();
#include "analysis/kinds/registry.inc"
#undef ECBENCH_KIND
  return nullptr;
}

}  // namespace ecbench
