// From a circuit to the Program that the kernel runs.
#pragma once

#include "core/formulas/chosen.hpp"
#include "core/formulas/circuit.hpp"
#include "core/kernel/base/arena.hpp"
#include "core/kernel/group/field_view.hpp"

namespace ecbench::formulas {

/// A circuit with its two operands and its results. The wires of an operand are inputs.
struct Routine {
  static constexpr Wire unwanted = -1;

  Circuit circuit;
  Wires first, second;
  Wires results;  ///< the place of an `unwanted` one is left with any value
  Wires unused;   ///< values that the formula computes and never reads
  /// The routine gives up when a `watched` input is zero, or all of a set of one or two `guards`.
  Wires watched;
  std::vector<Wires> guards;

  /// Every wire that must be computed.
  [[nodiscard]] Wires roots() const;
};

/// In the arena. Throws Unsupported for a routine that needs too large a frame.
Program compile(const Routine& routine, const ElementLayout& layout, Arena& arena);

}  // namespace ecbench::formulas
