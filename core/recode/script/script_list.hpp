// What a script answers for a scalar, or for two: digits, or a chain (docs/scripts.md).
#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "core/base/integer.hpp"
#include "core/kernel/recode/columns.hpp"

namespace ecbench {

/// The point xP + yQ.
using Multiple = std::array<Integer, 2>;

struct ScriptList {
  static constexpr std::size_t most_items = 16384;
  static constexpr int most_bits = 4096;  ///< of any multiple on the way

  /// r = radix r + column.
  struct Digit {
    Column column;
    int radix;
  };

  /// A chain's next value: `operand` times a `factor`, or else plus or minus the value `other`.
  struct Link {
    int operand;
    int factor = 1;
    int other = 0;
    int sign = 0;  ///< 0 where there is no `other`
  };

  /// Reads items that are parted by spaces. Throws CheckFailed, with the cause alone.
  ScriptList(std::string_view text, int its_scalars);

  /// The multiple that it builds. Throws CheckFailed past `most_bits`, as `values` does.
  [[nodiscard]] Multiple result() const;
  /// Of a chain, its inputs included.
  [[nodiscard]] std::vector<Multiple> values() const;

  int scalars;
  bool is_chain = false;
  std::vector<Digit> digits;  ///< most significant first
  std::vector<Link> links;
};

}  // namespace ecbench
