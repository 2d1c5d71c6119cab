// A right-to-left rule for two scalars that sees a few bits of each, and ends by a shortest path.
#pragma once

#include "core/kernel/recode/columns.hpp"

namespace ecbench {

/// The remainders that can be left once the scalars' top bit is in sight, with the first step of
/// the best way from each to zero.
struct RemainderBox {
  /// A step is a code: subtract its point, and halve. With this added to the code's magnitude there
  /// is no halving, and another entry follows in the same column.
  static constexpr int stacked = 64;

  Column low;  ///< the least remainders
  int width;   ///< the number of remainders of k

  [[nodiscard]] std::size_t index(Column rest) const {
    return (rest.x - low.x) + width * (rest.y - low.y);
  }

  /// Calls `write` with each code of the lowest column of `rest`, and returns what is left.
  template <class Write>
  Column take_column(Column rest, const Code* steps, std::span<const Column> points,
                     const Write& write) const {
    for (;;) {
      const int step = steps[index(rest)], code = step % stacked;
      write(static_cast<Code>(code));
      rest = rest - column_of(code, points);
      if (code == step) return {rest.x / 2, rest.y / 2};
      write(same_column);
    }
  }
};

class LookaheadRecoder final : public ColumnRecoder {
 public:
  static constexpr int least_bits = 2, most_bits = 6;

  /// The code for the residues x and y modulo 2^bits is at x + 2^bits y of `choices`. `columns` has
  /// the point of every code, from the most negative up. No ending has more than `longest` codes.
  LookaheadRecoder(const Code* choices, int bits, std::span<const Column> columns,
                   const RemainderBox& box, const Code* endings, int longest)
      : choices_(choices),
        points_(columns.last(columns.size() / 2)),
        endings_(endings),
        box_(box),
        bits_(bits),
        longest_(longest) {}

  [[nodiscard]] std::size_t max_codes(int bits) const override {
    return ruled_columns(bits) + longest_;
  }
  std::size_t recode(const ScalarsIn& scalars, Code* codes, std::uint8_t* work) const override;

 private:
  /// Those whose choice is made before every bit has been seen.
  [[nodiscard]] int ruled_columns(int length) const { return std::max(length - (bits_ - 1), 0); }

  const Code* choices_;
  std::span<const Column> points_;  ///< zero and their negatives stand before them
  const Code* endings_;
  RemainderBox box_;
  int bits_;
  int longest_;
};

}  // namespace ecbench
