// Straight-line programs over a field: what a formula from a file is turned into.
#pragma once

#include <span>

#include "core/kernel/base/limbs.hpp"

namespace ecbench {

/// Its operands are places in a *frame* of field elements, counted in limbs.
struct Instruction {
  enum class Code : std::uint16_t {
    mul,     ///< r = ab
    sqr,     ///< r = a^2
    add,     ///< r = a + b
    sub,     ///< r = a - b
    negate,  ///< r = -a
    halve,   ///< r = a / 2
    times2,  ///< r = 2a, and so on
    times3,
    times4,
    times8,
    times_small,    ///< r = factor * a, by additions
    times_word,     ///< r = factor * a, for a factor that Routines::mul_word takes
    sub_sub,        ///< r = a - b - c
    sub_twice,      ///< r = a - 2b
    sum_sqr,        ///< r = (a + b)^2
    add_half,       ///< r = a + b / 2
    mul_sub,        ///< r = ab - c
    sqr_sub_twice,  ///< r = a^2 - 2b
    mul_sub_mul,    ///< r = ab - cd
    mul_sub_sqr,    ///< r = ab - c^2
    invert,         ///< r = 1 / a; gives up when a is zero
    copy,           ///< r = a
    guard,          ///< gives up when a is zero
    guard_either,   ///< gives up when a and b are
    stop,
  };

  Code code;
  std::uint16_t r, a, b, c, d;
  std::int32_t factor;
};

/// The frame starts with the first operand, whose place the result takes. All sizes are in limbs.
struct Program {
  std::span<const Instruction> code;       ///< empty where there is no program
  std::span<const std::uint8_t> integers;  ///< its constants, as FieldView::from_integer takes them
  std::uint16_t again;  ///< where a repetition starts: after the guards on the operands
  std::uint16_t first_size, second_size, result_size;
  std::uint16_t second_place, constants_place, frame_size;
};

}  // namespace ecbench
