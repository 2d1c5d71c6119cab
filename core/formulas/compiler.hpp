// From a circuit to the Program that the kernel runs.
#pragma once

#include "core/formulas/circuit.hpp"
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

class CompiledRoutine {
 public:
  /// The field outlives it. Throws Unsupported for a routine that needs too large a frame.
  CompiledRoutine(const Routine& routine, const FieldView& field, std::size_t element_limbs);
  CompiledRoutine(const CompiledRoutine&) = delete;
  CompiledRoutine& operator=(const CompiledRoutine&) = delete;

  /// See FieldView::run.
  bool operator()(Limb* result, const Limb* first, const Limb* second = nullptr,
                  int count = 1) const {
    return field_.run(program_, result, first, second, count);
  }

 private:
  const FieldView& field_;
  std::vector<Instruction> code_;
  std::vector<Limb> constants_;
  Program program_{};
};

/// Room for a point of any system.
using PointBuffer = std::array<Limb, max_variables * max_field_limbs>;

}  // namespace ecbench::formulas
