#include "core/recode/jsf5.hpp"

#include "core/base/cpu.hpp"
#include "core/recode/digit_rule.hpp"
#include "core/recode/running_scalar.hpp"

#if ECBENCH_HAS_ASM
/// In core/asm/jsf5_recoder.S. Destroys x and y, and returns the end of the codes.
extern "C" ecbench::Code* ecbench_jsf5_recode(ecbench::Limb* x, ecbench::Limb* y,
                                              ecbench::Code* codes, std::size_t limbs,
                                              const ecbench::Jsf5Entry* negated_table);
#endif

namespace ecbench {
namespace {

constexpr auto table = jsf5_table();

struct RunningPair {
  RunningScalar x;
  RunningScalar y;
  std::size_t limbs = limbs_for(joint_length(x.value, y.value));

  [[nodiscard]] bool is_zero() const { return x.is_zero(limbs) && y.is_zero(limbs); }
  [[nodiscard]] Column residues() const {
    return {static_cast<int>(x.low() % 8), static_cast<int>(y.low() % 8)};
  }
  void subtract_and_halve(Column digits) {
    x.subtract_and_halve(digits.x, limbs);
    y.subtract_and_halve(digits.y, limbs);
  }
  Code step_by_table() {
    const Jsf5Entry& entry = table[x.low() % 8 * 8 + y.low() % 8];
    subtract_and_halve({entry.x, entry.y});
    return entry.code;
  }
};

std::size_t recode_plain(RunningPair rest, Code* x_digits, std::uint8_t* y_digits) {
  std::size_t count = 0;
  for (; !rest.is_zero(); ++count) {
    const Column digits = jsf5_digits(rest.residues());
    x_digits[count] = static_cast<Code>(digits.x);
    y_digits[count] = static_cast<std::uint8_t>(digits.y);
    rest.subtract_and_halve(digits);
  }
  return count;
}

std::size_t recode_single_array(RunningPair rest, Code* codes) {
  std::size_t count = 0;
  while (!rest.is_zero()) {
    const Column digits = jsf5_digits(rest.residues());
    codes[count++] = jsf5_code(digits);
    rest.subtract_and_halve(digits);
  }
  return count;
}

std::size_t recode_by_table(RunningPair rest, Code* codes) {
  std::size_t count = 0;
  while (!rest.is_zero()) codes[count++] = rest.step_by_table();
  return count;
}

std::size_t recode_segmented(RunningPair rest, Code* codes) {
  std::size_t count = 0;
  for (; rest.limbs > 0; --rest.limbs) {
    const std::size_t top = rest.limbs - 1;
    while ((rest.x.value.limbs[top] | rest.y.value.limbs[top]) != 0) {
      codes[count++] = rest.step_by_table();
    }
  }
  return count;
}

std::size_t recode_in_assembly(RunningPair rest, Code* codes) {
#if ECBENCH_HAS_ASM
  static constexpr auto negated = jsf5_table(-1);
  return ecbench_jsf5_recode(rest.x.value.limbs.data(), rest.y.value.limbs.data(), codes,
                             rest.limbs, negated.data()) -
         codes;
#else
  return recode_segmented(rest, codes);  // never asked for: see has_jsf5_assembly
#endif
}

}  // namespace

bool has_jsf5_assembly() { return ECBENCH_HAS_ASM != 0 && cpu_features().has_mulx_adx(); }

Jsf5Recoder::Jsf5Recoder(Jsf5Variant variant) : variant_(variant), points_(jsf5_points) {
  for (const int x : {-3, -1, 0, 1, 3}) {
    for (const int y : {0, 1, 3}) {
      if (const int code = jsf5_code({x, y}); code > 0) points_[code - 1] = {x, y};
    }
  }
}

std::size_t Jsf5Recoder::work_bytes(int bits) const {
  return variant_ == Jsf5Variant::plain ? max_codes(bits) : 0;
}

std::size_t Jsf5Recoder::find_digits(const Scalar& k, const Scalar& l, Code* codes,
                                     std::uint8_t* work) const {
  if (variant_ == Jsf5Variant::plain) return recode_plain({{k}, {l}}, codes, work);
  if (variant_ == Jsf5Variant::single_array) return recode_single_array({{k}, {l}}, codes);
  if (variant_ == Jsf5Variant::table) return recode_by_table({{k}, {l}}, codes);
  if (variant_ == Jsf5Variant::segmented) return recode_segmented({{k}, {l}}, codes);
  return recode_in_assembly({{k}, {l}}, codes);
}

void Jsf5Recoder::combine_digits(std::span<Code> codes, const std::uint8_t* work) const {
  if (variant_ != Jsf5Variant::plain) return;
  for (Code& code : codes) code = jsf5_code({code, static_cast<std::int8_t>(*work++)});
}

std::size_t Jsf5Recoder::recode(const Scalar& k, const Scalar& l, Code* codes,
                                std::uint8_t* work) const {
  const std::size_t count = find_digits(k, l, codes, work);
  combine_digits({codes, count}, work);
  return count;
}

Model Jsf5Recoder::model() const { return DigitRule(2, 3, jsf5_digits, points_).model(); }

}  // namespace ecbench
