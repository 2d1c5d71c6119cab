#pragma once

#include "core/kernel/base/tally.hpp"
#include "core/kernel/group/program.hpp"

namespace ecbench {

enum class FieldOperation { mul, sqr, inv, add, sub, times2, times3, times4, times8, halve };

/// A group's field behind virtual calls, for code that is not hot enough to be a template.
/// Elements are in the field's own form, and results may alias operands.
class FieldView {
 public:
  virtual void from_integer(Limb* r, const Limb* value) const = 0;
  virtual void to_integer(Limb* value, const Limb* a) const = 0;

  /// r = a * b, a^2, 1/a and so on; `b` is read only by mul, add and sub. GF(2^m) has no halve.
  virtual void apply(FieldOperation operation, Limb* r, const Limb* a, const Limb* b) const = 0;

  /// `apply` on `count` packed elements in turn, in one call. Element i of `a` may be element
  /// i - 1 of `r`, which makes a dependent chain. Only here may results be left unreduced.
  virtual void apply_each(FieldOperation operation, Limb* r, const Limb* a, const Limb* b,
                          std::size_t count) const = 0;

  /// r = r^(2^times).
  virtual void square_times(Limb* r, int times) const = 0;

  /// r = ab - cd as the formulas compute it, or ab - c^2 when `d` is null.
  virtual void mul_sub(Limb* r, const Limb* a, const Limb* b, const Limb* c,
                       const Limb* d) const = 0;

  [[nodiscard]] virtual bool equal(const Limb* a, const Limb* b) const = 0;

  /// Runs a program on two operands of packed elements, `count` times in all, with each result as
  /// the next first operand. False, with `result` untouched, when the program gives up.
  virtual bool run(const Program& program, const Limb* constants, Limb* result, const Limb* first,
                   const Limb* second, int count) const = 0;

  /// For code around programs, in constant time. A mask is all ones or zero, or has a bit a lane.
  [[nodiscard]] virtual Limb zero_mask(const Limb* a) const = 0;
  virtual void swap(Limb* a, Limb* b, Limb mask, std::size_t elements) const = 0;
  /// r = 1 where it is zero.
  virtual void make_non_zero(Limb* r) const = 0;
  /// Records a point operation, where the field is counting.
  virtual void note(PointOperation operation, const void* operand) const = 0;

 protected:
  ~FieldView() = default;
};

}  // namespace ecbench
