// The joint recoding with the fewest additions for a given table: a shortest path over carries,
// with at most one entry a column, and any number above the scalars' top bit.
#pragma once

#include <utility>

#include "core/kernel/recode/carry_grid.hpp"

namespace ecbench {

/// The cheapest way to write a last carry, above the top bit.
struct Ending {
  std::int8_t x, y;  ///< the carry
  std::uint8_t additions;
  std::uint8_t length;  ///< of its codes
  std::uint32_t first_code;

  [[nodiscard]] Column carry() const { return {x, y}; }
};

class OptimalRecoder final : public ColumnRecoder {
 public:
  /// There is an ending for each carry that can arise, shortest first.
  OptimalRecoder(std::span<const Column> points, const CarryGrid& grid,
                 std::span<const Ending> endings, const Code* ending_codes)
      : points_(points), grid_(grid), endings_(endings), ending_codes_(ending_codes) {}
  [[nodiscard]] auto arguments() const {
    return std::tuple(points_, grid_, endings_, ending_codes_);
  }

  [[nodiscard]] std::size_t max_codes(int bits) const override {
    return bits + endings_.back().length;
  }
  [[nodiscard]] std::size_t work_bytes(int bits) const override {
    return grid_.work_bytes() + (bits + 1) * grid_.bytes();
  }
  std::size_t recode(const ScalarsIn& scalars, Code* codes, std::uint8_t* work) const override;

  /// The length of the shortest path, without tracing it back, in `work_bytes(0)` of memory.
  [[nodiscard]] int additions(const ScalarsIn& scalars, std::uint8_t* work) const;

  [[nodiscard]] const CarryGrid& grid() const { return grid_; }
  [[nodiscard]] std::span<const Ending> endings() const { return endings_; }
  [[nodiscard]] std::span<const Code> codes_of(const Ending& ending) const {
    return {ending_codes_ + ending.first_code, ending.length};
  }
  /// The ending of the shortest path through a grid, and that path's additions.
  [[nodiscard]] std::pair<const Ending*, int> best_ending(const std::uint8_t* grid) const;

 private:
  /// Leaves the grid after column i at grids + (i + 1) * stride, and returns what it took off.
  int run_forward(ScalarIn k, ScalarIn l, std::uint8_t* grids, std::size_t stride,
                  std::uint8_t* work) const;

  std::span<const Column> points_;
  CarryGrid grid_;
  std::span<const Ending> endings_;
  const Code* ending_codes_;
};

}  // namespace ecbench
