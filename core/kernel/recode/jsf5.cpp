#include "core/kernel/recode/jsf5.hpp"

#include "core/kernel/recode/running_scalar.hpp"

namespace ecbench {
namespace {

struct RunningPair {
  RunningPair(const ScalarsIn& k)
      : x{Scalar::of(k[0])}, y{Scalar::of(k[1])}, limbs(limbs_for(joint_length(k[0], k[1]))) {}

  RunningScalar x;
  RunningScalar y;
  std::size_t limbs;

  [[nodiscard]] bool is_zero() const { return x.is_zero(limbs) && y.is_zero(limbs); }
  [[nodiscard]] Column residues() const {
    return {static_cast<int>(x.low() % 8), static_cast<int>(y.low() % 8)};
  }
  void subtract_and_halve(Column digits) {
    x.subtract_and_halve(digits.x, limbs);
    y.subtract_and_halve(digits.y, limbs);
  }
  Code step_by_table(const RuleEntry* table) {
    const RuleEntry& entry = table[x.low() % 8 * 8 + y.low() % 8];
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

std::size_t recode_by_table(RunningPair rest, const RuleEntry* table, Code* codes) {
  std::size_t count = 0;
  while (!rest.is_zero()) codes[count++] = rest.step_by_table(table);
  return count;
}

std::size_t recode_segmented(RunningPair rest, const RuleEntry* table, Code* codes) {
  std::size_t count = 0;
  for (; rest.limbs > 0; --rest.limbs) {
    const std::size_t top = rest.limbs - 1;
    while ((rest.x.value.limbs[top] | rest.y.value.limbs[top]) != 0) {
      codes[count++] = rest.step_by_table(table);
    }
  }
  return count;
}

}  // namespace

std::size_t Jsf5Recoder::find_digits(const ScalarsIn& scalars, Code* codes,
                                     std::uint8_t* work) const {
  if (variant_ == Jsf5Variant::plain) return recode_plain(scalars, codes, work);
  if (variant_ == Jsf5Variant::single_array) return recode_single_array(scalars, codes);
  if (variant_ == Jsf5Variant::table) return recode_by_table(scalars, table_, codes);
  if (variant_ == Jsf5Variant::segmented) return recode_segmented(scalars, table_, codes);
  RunningPair rest(scalars);
  return assembly_(rest.x.value.limbs.data(), rest.y.value.limbs.data(), codes, rest.limbs,
                   table_) -
         codes;
}

void Jsf5Recoder::combine_digits(std::span<Code> codes, const std::uint8_t* work) const {
  if (variant_ != Jsf5Variant::plain) return;
  for (Code& code : codes) code = jsf5_code({code, static_cast<std::int8_t>(*work++)});
}

std::size_t Jsf5Recoder::recode(const ScalarsIn& scalars, Code* codes, std::uint8_t* work) const {
  const std::size_t count = find_digits(scalars, codes, work);
  combine_digits({codes, count}, work);
  return count;
}

}  // namespace ecbench
