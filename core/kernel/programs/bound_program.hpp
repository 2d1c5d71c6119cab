#pragma once

#include "core/kernel/base/arena.hpp"
#include "core/kernel/group/field_view.hpp"
#include "core/kernel/group/group.hpp"

/// Room for so many limbs until the function returns: a point's size is known only as it runs.
#define ECBENCH_ON_STACK(limbs) static_cast<Limb*>(__builtin_alloca((limbs) * sizeof(Limb)))

namespace ecbench {

/// A program on one group's field, with its constants in that field's form.
class BoundProgram {
 public:
  BoundProgram(const Program& program, const Group& group, Arena& arena)
      : program_(program),
        field_(group.field()),
        constants_(arena.scratch<Limb>(program.integers.size() / sizeof(Limb))) {
    if (constants_ == nullptr) return;
    std::copy(program.integers.begin(), program.integers.end(),
              reinterpret_cast<std::uint8_t*>(constants_));
    for (std::size_t i = 0; i < program.integers.size() / sizeof(Limb);
         i += group.element_limbs()) {
      field_.from_integer(constants_ + i, constants_ + i);
    }
  }

  [[nodiscard]] bool exists() const { return !program_.code.empty(); }

  /// See FieldView::run. One that does not exist gives up.
  bool operator()(Limb* result, const Limb* first, const Limb* second = nullptr,
                  int count = 1) const {
    return exists() && field_.run(program_, constants_, result, first, second, count);
  }

 private:
  Program program_;
  const FieldView& field_;
  Limb* constants_;
};

/// Counts operations that programs did.
inline void note_interpreted(const Group& group, Tally* tally, PointOperation operation,
                             int count = 1, const void* operand = nullptr) {
  for (int i = 0; tally != nullptr && i < count; ++i) {
    group.field().note(operation, operand);
    tally->interpreted += tally->lanes;
  }
}

}  // namespace ecbench
