// The joint recoding with the fewest additions for a given table: a shortest path over carries,
// with at most one entry a column, and any number above the scalars' top bit.
#pragma once

#include <optional>

#include "core/recode/carry_grid.hpp"
#include "core/recode/table_plan.hpp"

namespace ecbench {

inline constexpr int max_optimal_coefficient = 31;
inline constexpr std::size_t max_optimal_points = 32;

/// Why some pair of scalars has no recoding over these points, or nothing when all have one.
std::optional<std::string> table_defect(std::span<const Column> points);

/// `parse_table`, for a table within the limits and without a defect. Throws InputError.
std::vector<Column> parse_optimal_table(std::string_view text);

/// The cheapest way to write a last carry, above the top bit.
struct Ending {
  Column carry;
  int additions = 0;
  std::vector<Code> codes;
};

/// One for each carry that can arise.
std::vector<Ending> find_endings(const std::vector<Column>& points);

class OptimalRecoder final : public ColumnRecoder {
 public:
  /// The table must have no defect.
  explicit OptimalRecoder(std::vector<Column> points);

  [[nodiscard]] const std::vector<Column>& points() const override { return points_; }
  [[nodiscard]] std::size_t max_codes(int bits) const override;
  [[nodiscard]] std::size_t work_bytes(int bits) const override;
  std::size_t recode(const Scalar& k, const Scalar& l, Code* codes,
                     std::uint8_t* work) const override;

  [[nodiscard]] Weight weight(const DigitRows& rows) const override;
  /// The length of the shortest path, without tracing it back.
  [[nodiscard]] int terms(const Scalar& k, const Scalar& l, DigitRows& scratch) const override;
  [[nodiscard]] Model model() const override;

  [[nodiscard]] const CarryGrid& grid() const { return grid_; }
  /// Shortest first.
  [[nodiscard]] const std::vector<Ending>& endings() const { return endings_; }
  /// The ending of the shortest path through a grid, and that path's additions.
  [[nodiscard]] std::pair<const Ending*, int> best_ending(const std::uint8_t* grid) const;

 private:
  /// Leaves the grid after column i at grids + (i + 1) * stride, and returns what it took off.
  int run_forward(const Scalar& k, const Scalar& l, std::uint8_t* grids, std::size_t stride,
                  std::uint8_t* work) const;

  std::vector<Column> points_;
  CarryGrid grid_;
  std::vector<Ending> endings_;
  /// The columns of several entries that the endings have, each with their number.
  std::vector<std::pair<Column, int>> stacked_;
};

}  // namespace ecbench
