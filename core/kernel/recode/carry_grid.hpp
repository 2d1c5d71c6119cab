// One column of the shortest path behind the optimal joint recoding.
#pragma once

#include "core/kernel/recode/columns.hpp"

namespace ecbench {

/// After some columns, what is left of the scalars is their unread bits plus a small pair, the
/// carry. A grid holds for every carry the fewest additions that lead to it, one byte each.
class CarryGrid {
 public:
  /// The cost of a carry that no path leads to.
  static constexpr std::uint8_t unreached = 255;

  /// A stretch is this many costs, which are worked on together.
  static constexpr std::size_t lanes = 16;

  /// `reach` is the largest magnitude of each coefficient in the table. For each value of the bits
  /// in turn, and each stretch i, `sources` has the places that the stretch is the minimum of:
  /// first that of the zero column, then pairs[i] pairs.
  explicit CarryGrid(Column reach, std::span<const std::uint16_t> sources = {},
                     const std::uint8_t* pairs = nullptr)
      : reach_(reach),
        width_((2 * reach.x + lanes - 1) / lanes * lanes),
        plane_bytes_(reach.y * width_),
        sources_(sources),
        pairs_(pairs) {}
  [[nodiscard]] auto arguments() const { return std::tuple(reach_, sources_, pairs_); }

  /// Where in the work `entry` brings the costs for the stretch at byte `at` of the next grid from,
  /// or 0: a row of `unreached`.
  [[nodiscard]] std::uint16_t source(Column entry, int bits, std::size_t at) const;

  [[nodiscard]] std::size_t bytes() const { return 2 * plane_bytes_; }
  [[nodiscard]] std::size_t work_bytes() const { return 4 * plane_bytes_ + width_; }

  /// `unreached` for a carry outside the grid. Has no branch, which would be mispredicted.
  [[nodiscard]] int cost(const std::uint8_t* grid, Column carry) const {
    const int margins = (carry.x + reach_.x - 1) | (reach_.x - carry.x) | (carry.y + reach_.y - 1) |
                        (reach_.y - carry.y);
    const int outside = margins >> 31;
    return grid[index(carry) & ~static_cast<std::size_t>(outside)] | (outside & unreached);
  }
  [[nodiscard]] std::size_t index(Column carry) const {
    return (carry.y + reach_.y - 1) * width_ + carry.x + reach_.x - 1;
  }

  /// Makes the grid before the first column, and readies `work` for `advance`.
  void start(std::uint8_t* grid, std::uint8_t* work) const;

  /// The grid after a column whose bits are `bits` (that of k plus twice that of l). `next` may
  /// be `grid`.
  void advance(const std::uint8_t* grid, int bits, std::uint8_t* next, std::uint8_t* work) const;

  /// Subtracts the least cost from every cost, and returns it. Called at least once in
  /// `columns_between_lowerings`, it keeps every carry within 190 additions of the cheapest.
  int lower(std::uint8_t* grid) const;
  static constexpr int columns_between_lowerings = 64;

 private:
  Column reach_;
  std::size_t width_;
  std::size_t plane_bytes_;
  std::span<const std::uint16_t> sources_;
  const std::uint8_t* pairs_;
};

}  // namespace ecbench
