// Runs a Program on the field's own arithmetic, inlined where the compiled formulas have it so.
#pragma once

#include "core/kernel/field/field.hpp"
#include "core/kernel/group/program.hpp"

namespace ecbench {

/// Whether all the values are zero. Lanes cannot stop apart, so they flag those where they are.
template <class F, class... Values>
ECBENCH_INLINE bool gives_up(const F& f, Values... values) {
  if constexpr (requires { F::in_lanes; }) f.kit().flagged |= (f.zero_mask(values) & ...);
  return (f.is_zero(values) && ...);
}

/// `count` passes over the frame. False when the program gives up. Each instruction jumps straight
/// to the next, where a loop around a switch would take three jumps.
template <class F>
[[gnu::noinline]] bool interpret(const F& f, const Program& program, Limb* frame, int count) {
  // In the order of Instruction::Code.
  static constexpr void* handlers[] = {
      &&mul,         &&sqr,        &&add,           &&sub,          &&negate,
      &&halve,       &&times2,     &&times3,        &&times4,       &&times8,
      &&times_small, &&times_word, &&sub_sub,       &&sub_twice,    &&sum_sqr,
      &&add_half,    &&mul_sub,    &&sqr_sub_twice, &&mul_sub_mul,  &&mul_sub_sqr,
      &&invert,      &&copy,       &&guard,         &&guard_either, &&stop};
  static_assert(std::size(handlers) == static_cast<std::size_t>(Instruction::Code::stop) + 1);
  const Instruction* i = program.code.data();
  const auto note_product = [&](std::size_t a, std::size_t b) {
    // A place below the constants wraps around.
    const std::size_t constants = program.integers.size() / sizeof(Limb);
    if (a - program.constants_place < constants || b - program.constants_place < constants)
      f.note_as(&Tally::constant_mul);
  };
#define ECBENCH_RUN(instruction) goto* handlers[static_cast<std::size_t>((i = (instruction))->code)]
  ECBENCH_RUN(i);
mul:
  note_product(i->a, i->b);
  f.mul(frame + i->r, frame + i->a, frame + i->b);
  ECBENCH_RUN(i + 1);
sqr:
  f.sqr(frame + i->r, frame + i->a);
  ECBENCH_RUN(i + 1);
add:
  f.add(frame + i->r, frame + i->a, frame + i->b);
  ECBENCH_RUN(i + 1);
sub:
  f.sub(frame + i->r, frame + i->a, frame + i->b);
  ECBENCH_RUN(i + 1);
negate:
  f.negate(frame + i->r, frame + i->a);
  ECBENCH_RUN(i + 1);
halve:
  f.copy(frame + i->r, f.halve(frame + i->a));
  ECBENCH_RUN(i + 1);
times2:
  f.template times<2>(frame + i->r, frame + i->a);
  ECBENCH_RUN(i + 1);
times3:
  f.template times<3>(frame + i->r, frame + i->a);
  ECBENCH_RUN(i + 1);
times4:
  f.template times<4>(frame + i->r, frame + i->a);
  ECBENCH_RUN(i + 1);
times8:
  f.template times<8>(frame + i->r, frame + i->a);
  ECBENCH_RUN(i + 1);
times_small:
  f.times_small(frame + i->r, frame + i->a, i->factor);
  ECBENCH_RUN(i + 1);
times_word:
  f.times_word(frame + i->r, frame + i->a, i->factor < 0 ? -i->factor : i->factor, i->factor < 0);
  ECBENCH_RUN(i + 1);
sub_sub:
  f.sub(frame + i->r, f.sub(frame + i->a, frame + i->b), frame + i->c);
  ECBENCH_RUN(i + 1);
sub_twice:
  f.sub(frame + i->r, frame + i->a, f.twice(frame + i->b));
  ECBENCH_RUN(i + 1);
sum_sqr:
  f.sqr(frame + i->r, f.add(frame + i->a, frame + i->b));
  ECBENCH_RUN(i + 1);
add_half:
  f.add(frame + i->r, frame + i->a, f.halve(frame + i->b));
  ECBENCH_RUN(i + 1);
mul_sub:
  note_product(i->a, i->b);
  f.sub(frame + i->r, f.mul(frame + i->a, frame + i->b), frame + i->c);
  ECBENCH_RUN(i + 1);
sqr_sub_twice:
  f.sub(frame + i->r, f.sqr(frame + i->a), f.twice(frame + i->b));
  ECBENCH_RUN(i + 1);
mul_sub_mul:
  note_product(i->a, i->b);
  note_product(i->c, i->d);
  f.mul_sub_mul(frame + i->r, frame + i->a, frame + i->b, frame + i->c, frame + i->d);
  ECBENCH_RUN(i + 1);
mul_sub_sqr:
  note_product(i->a, i->b);
  f.mul_sub_sqr(frame + i->r, frame + i->a, frame + i->b, frame + i->c);
  ECBENCH_RUN(i + 1);
invert:
  if (f.is_zero(frame + i->a)) return false;
  f.invert(frame + i->r, frame + i->a);
  ECBENCH_RUN(i + 1);
copy:
  f.copy(frame + i->r, frame + i->a);
  ECBENCH_RUN(i + 1);
guard:
  if (gives_up(f, frame + i->a)) return false;
  ECBENCH_RUN(i + 1);
guard_either:
  if (gives_up(f, frame + i->a, frame + i->b)) return false;
  ECBENCH_RUN(i + 1);
stop:
  if (--count == 0) return true;
  ECBENCH_RUN(&program.code[program.again]);
#undef ECBENCH_RUN
}

/// See FieldView::run.
template <class F>
bool run_program(const F& f, const Program& program, const Limb* constants, Limb* result,
                 const Limb* first, const Limb* second, int count) {
  const auto copy = [&](Limb* to, const Limb* from, std::size_t size) {
    for (std::size_t i = 0; i < size; i += f.limbs()) f.copy(to + i, from + i);
  };
  // Of the program's own size, so that the stack that is measured is what the formula needs.
  auto* const frame = static_cast<Limb*>(__builtin_alloca_with_align(
      program.frame_size * sizeof(Limb), 8 * alignof(typename F::Element)));
  copy(frame, first, program.first_size);
  copy(frame + program.second_place, second, program.second_size);
  copy(frame + program.constants_place, constants, program.integers.size() / sizeof(Limb));
  if (!interpret(f, program, frame, count)) return false;
  copy(result, frame, program.result_size);
  return true;
}

}  // namespace ecbench
