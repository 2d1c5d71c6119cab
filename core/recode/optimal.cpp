#include "core/recode/optimal.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "core/base/errors.hpp"

namespace ecbench {
namespace {

int bits_at(const Scalar& k, const Scalar& l, int position) {
  return k.bit(position) + 2 * l.bit(position);
}

bool is_lowered(int columns) { return columns % CarryGrid::columns_between_lowerings == 0; }

}  // namespace

std::optional<std::string> table_defect(std::span<const Column> points) {
  for (const Column pair : {Column{1, 0}, Column{0, 1}, Column{1, 1}}) {
    const auto same_parity = [&](Column point) { return Column{point.x & 1, point.y & 1} == pair; };
    if (std::ranges::none_of(points, same_parity)) {
      return fmt::format("no entry fits the lowest column of an {} k and an {} l",
                         pair.x != 0 ? "odd" : "even", pair.y != 0 ? "odd" : "even");
    }
  }
  int index = 0;  // of the lattice that the points span
  for (const Column a : points) {
    for (const Column b : points) index = std::gcd(index, a.x * b.y - a.y * b.x);
  }
  if (index == 1) return std::nullopt;
  return fmt::format("sums of its entries reach only one pair in {}", index);
}

std::vector<Column> parse_optimal_table(std::string_view text) {
  std::vector<Column> points = parse_table(text, max_optimal_coefficient);
  if (points.size() > max_optimal_points) {
    throw InputError(fmt::format("a table has at most {} points", max_optimal_points));
  }
  if (const auto defect = table_defect(points)) {
    throw InputError("the table cannot represent every pair of scalars: " + *defect);
  }
  return points;
}

OptimalRecoder::OptimalRecoder(std::vector<Column> points)
    : points_(std::move(points)), grid_(points_), endings_(find_endings(points_)) {
  for (const Ending& ending : endings_) {
    const std::vector<Code>& codes = ending.codes;
    for (std::size_t i = 0; i < codes.size(); ++i) {
      std::pair column{column_of(codes[i], points_), 1};
      for (; i + 1 < codes.size() && codes[i + 1] == same_column; i += 2) {
        column = {column.first + column_of(codes[i + 2], points_), column.second + 1};
      }
      if (column.second > 1) stacked_.push_back(column);
    }
  }
  std::ranges::sort(stacked_);
}

std::size_t OptimalRecoder::max_codes(int bits) const {
  return bits + endings_.back().codes.size();
}

std::size_t OptimalRecoder::work_bytes(int bits) const {
  return grid_.work_bytes() + (bits + 1) * grid_.bytes();
}

int OptimalRecoder::run_forward(const Scalar& k, const Scalar& l, std::uint8_t* grids,
                                std::size_t stride, std::uint8_t* work) const {
  grid_.start(grids, work);
  int taken_off = 0;
  for (int i = 0, length = joint_length(k, l); i < length; ++i, grids += stride) {
    grid_.advance(grids, bits_at(k, l, i), grids + stride, work);
    if (is_lowered(i + 1)) taken_off += grid_.lower(grids + stride);
  }
  return taken_off;
}

std::pair<const Ending*, int> OptimalRecoder::best_ending(const std::uint8_t* grid) const {
  std::pair<const Ending*, int> best{nullptr, std::numeric_limits<int>::max()};
  for (const Ending& ending : endings_) {
    const int cost = grid[grid_.index(ending.carry)];
    if (cost != CarryGrid::unreached && cost + ending.additions < best.second) {
      best = {&ending, cost + ending.additions};
    }
  }
  return best;
}

std::size_t OptimalRecoder::recode(const Scalar& k, const Scalar& l, Code* codes,
                                   std::uint8_t* work) const {
  std::uint8_t* const grids = work + grid_.work_bytes();
  const std::size_t stride = grid_.bytes();
  const int length = joint_length(k, l);
  run_forward(k, l, grids, stride, work);
  const Ending& ending = *best_ending(grids + length * stride).first;
  std::ranges::copy(ending.codes, codes + length);

  Column carry = ending.carry;
  for (int i = length - 1; i >= 0; --i) {
    const Column before_zero = carry + carry - Column{k.bit(i), l.bit(i)};
    const std::uint8_t* const costs = grids + i * stride;
    // The cost and the code share one word, so that one minimum picks both.
    const auto choice = [&](Column entry, int code) {
      const int cost = grid_.cost(costs, before_zero + entry);
      return (cost + (code != 0 ? 1 : 0)) << 8 | (code & 255);
    };
    // The search ends at the cost that the next grid has, unless that grid was lowered.
    const int least = is_lowered(i + 1) ? 0 : costs[stride + grid_.index(carry)];
    int best = choice({}, 0);
    for (int code = 1; best >> 8 != least && code <= std::ssize(points_); ++code) {
      const Column point = points_[code - 1];
      best = std::min(best, std::min(choice(point, code), choice(-point, -code)));
    }
    codes[i] = static_cast<Code>(best & 255);
    carry = before_zero + column_of(codes[i], points_);
  }
  return length + ending.codes.size();
}

Weight OptimalRecoder::weight(const DigitRows& rows) const {
  Weight found = ColumnRecoder::weight(rows);
  if (stacked_.empty()) return found;
  const std::size_t length = rows[0].size();
  for (std::size_t i = length - std::min(length, endings_.back().codes.size()); i < length; ++i) {
    const Column column{rows[0][i], rows[1][i]};
    const auto stack = std::ranges::lower_bound(stacked_, std::pair{column, 0});
    if (stack != stacked_.end() && stack->first == column) found.terms += stack->second - 1;
  }
  return found;
}

int OptimalRecoder::terms(const Scalar& k, const Scalar& l, DigitRows& /*scratch*/) const {
  std::vector<std::uint8_t> memory(work_bytes(0));
  std::uint8_t* const grid = memory.data() + grid_.work_bytes();
  const int taken_off = run_forward(k, l, grid, 0, memory.data());
  return taken_off + best_ending(grid).second;
}

}  // namespace ecbench
