// Runs a Program on the field's own arithmetic, inlined where the compiled formulas have it so.
#pragma once

#include "core/kernel/field/field.hpp"
#include "core/kernel/group/program.hpp"

namespace ecbench {

/// `count` passes over the frame. False when the program gives up.
template <class F>
[[gnu::noinline]] bool interpret(const F& f, const Program& program, Limb* frame, int count) {
  using enum Instruction::Code;
  for (const Instruction* next = program.start;;) {
    const Instruction& i = *next++;
    Limb* const r = frame + i.r;
    const Limb* const a = frame + i.a;
    switch (i.code) {
      case mul:
        f.mul(r, a, frame + i.b);
        break;
      case sqr:
        f.sqr(r, a);
        break;
      case add:
        f.add(r, a, frame + i.b);
        break;
      case sub:
        f.sub(r, a, frame + i.b);
        break;
      case negate:
        f.negate(r, a);
        break;
      case halve:
        f.copy(r, f.halve(a));
        break;
      case times2:
        f.template times<2>(r, a);
        break;
      case times3:
        f.template times<3>(r, a);
        break;
      case times4:
        f.template times<4>(r, a);
        break;
      case times8:
        f.template times<8>(r, a);
        break;
      case times_small:
        f.times_small(r, a, i.factor);
        break;
      case times_word:
        f.times_word(r, a, i.factor < 0 ? -i.factor : i.factor, i.factor < 0);
        break;
      case sub_sub:
        f.sub(r, f.sub(a, frame + i.b), frame + i.c);
        break;
      case sub_twice:
        f.sub(r, a, f.twice(frame + i.b));
        break;
      case sum_sqr:
        f.sqr(r, f.add(a, frame + i.b));
        break;
      case mul_sub_mul:
        f.mul_sub_mul(r, a, frame + i.b, frame + i.c, frame + i.d);
        break;
      case mul_sub_sqr:
        f.mul_sub_sqr(r, a, frame + i.b, frame + i.c);
        break;
      case invert:
        if (f.is_zero(a)) return false;
        f.invert(r, a);
        break;
      case copy:
        f.copy(r, a);
        break;
      case guard:
        if (f.is_zero(a)) return false;
        break;
      case guard_either:
        if (f.is_zero(a) && f.is_zero(frame + i.b)) return false;
        break;
      case stop:
        if (--count == 0) return true;
        next = program.again;
        break;
      default:
        __builtin_unreachable();
    }
  }
}

/// See FieldView::run.
template <class F>
bool run_program(const F& f, const Program& program, Limb* result, const Limb* first,
                 const Limb* second, int count) {
  const auto copy = [&](Limb* to, const Limb* from, std::size_t size) {
    for (std::size_t i = 0; i < size; i += f.limbs()) f.copy(to + i, from + i);
  };
  // Of the program's own size, so that the stack that is measured is what the formula needs.
  auto* const frame = static_cast<Limb*>(__builtin_alloca(program.frame_size * sizeof(Limb)));
  copy(frame, first, program.first_size);
  copy(frame + program.second_place, second, program.second_size);
  copy(frame + program.constants_place, program.constants.data(), program.constants.size());
  if (!interpret(f, program, frame, count)) return false;
  copy(result, frame, program.result_size);
  return true;
}

}  // namespace ecbench
