#include "core/kernel/recode/optimal.hpp"

#include <limits>

namespace ecbench {
namespace {

int bits_at(ScalarIn k, ScalarIn l, int position) { return k.bit(position) + 2 * l.bit(position); }

bool is_lowered(int columns) { return columns % CarryGrid::columns_between_lowerings == 0; }

}  // namespace

int OptimalRecoder::run_forward(ScalarIn k, ScalarIn l, std::uint8_t* grids, std::size_t stride,
                                std::uint8_t* work) const {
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
    const int cost = grid[grid_.index(ending.carry())];
    if (cost != CarryGrid::unreached && cost + ending.additions < best.second) {
      best = {&ending, cost + ending.additions};
    }
  }
  return best;
}

std::size_t OptimalRecoder::recode(const ScalarsIn& scalars, Code* codes,
                                   std::uint8_t* work) const {
  const ScalarIn k = scalars[0], l = scalars[1];
  std::uint8_t* const grids = work + grid_.work_bytes();
  const std::size_t stride = grid_.bytes();
  const int length = joint_length(k, l);
  run_forward(k, l, grids, stride, work);
  const Ending& ending = *best_ending(grids + length * stride).first;
  std::ranges::copy(codes_of(ending), codes + length);

  Column carry = ending.carry();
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
  return length + ending.length;
}

int OptimalRecoder::additions(const ScalarsIn& scalars, std::uint8_t* work) const {
  std::uint8_t* const grid = work + grid_.work_bytes();
  const int taken_off = run_forward(scalars[0], scalars[1], grid, 0, work);
  return taken_off + best_ending(grid).second;
}

}  // namespace ecbench
