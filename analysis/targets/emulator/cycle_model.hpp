// The cycles of Thumb-2 code on a Cortex-M4 whose memory has no wait states, after the instruction
// timings of Arm's Technical Reference Manual. The encodings are those of ARMv7-M, section A5.
#pragma once

#include <bit>
#include <cstdint>
#include <span>

namespace ecbench::cortex_m4 {

/// What a branch that is taken adds, for refilling the pipeline. The manual gives 1 to 3.
inline constexpr int refill_cycles = 2;

struct Instruction {
  int cycles = 1;
  bool single_load = false;  ///< one cycle less after another
};

inline Instruction narrow_instruction(unsigned code) {
  const bool load = (code & 0xf800) == 0x4800 ||                            // a literal
                    ((code & 0xf000) == 0x5000 && (code >> 9 & 7) >= 3) ||  // by a register
                    (code >= 0x6000 && code < 0xa000 && (code & 0x0800) != 0);
  if (load) return {2, true};
  if ((code & 0xf600) == 0xb400) return {1 + std::popcount(code & 0x1ff)};  // push, pop
  if ((code & 0xf000) == 0xc000) return {1 + std::popcount(code & 0xff)};   // stm, ldm
  return {};
}

inline Instruction wide_instruction(unsigned first, unsigned second) {
  if ((first & 0xfe10) == 0xf810) return {2, true};
  if ((first & 0xfe40) == 0xe800) return {1 + std::popcount(second)};  // stm, ldm
  if ((first & 0xfe40) == 0xe840)
    return {(first & 0x0120) != 0 ? 3 : 2};     // strd, ldrd; else tbb, tbh
  if ((first & 0xffd0) == 0xfb90) return {12};  // a division, at the most of its 2 to 12
  return {};
}

/// Instructions that run one after the other.
struct Block {
  Block() = default;
  explicit Block(std::span<const std::uint16_t> code) : bytes(code.size_bytes()) {
    for (std::size_t i = 0; i < code.size(); ++i, ++instructions) {
      const bool wide = code[i] >= 0xe800 && i + 1 < code.size();
      const Instruction next =
          wide ? wide_instruction(code[i], code[i + 1]) : narrow_instruction(code[i]);
      cycles += next.cycles - (next.single_load && ends_in_load ? 1 : 0);
      if (i == 0) starts_with_load = next.single_load;
      ends_in_load = next.single_load;
      i += wide ? 1 : 0;
    }
  }

  std::uint32_t bytes = 0, cycles = 0, instructions = 0;
  bool starts_with_load = false, ends_in_load = false;
};

/// Adds up blocks. Where the emulator cuts them makes no difference.
class CycleCounter {
 public:
  void enter(std::uint64_t address, const Block& block) {
    cycles += block.cycles;
    if (address != next_address_) {
      cycles += refill_cycles;
    } else if (after_load_ && block.starts_with_load) {
      --cycles;
    }
    instructions += block.instructions;
    next_address_ = address + block.bytes;
    after_load_ = block.ends_in_load;
  }

  std::uint64_t cycles = 0, instructions = 0;

 private:
  std::uint64_t next_address_ = 0;
  bool after_load_ = false;
};

}  // namespace ecbench::cortex_m4
