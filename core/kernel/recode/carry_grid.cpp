#include "core/kernel/recode/carry_grid.hpp"

// A column with the entry d takes the carry 2c + d - bits to c. So the carries of one parity all
// move to one half-size block of the next grid. `advance` splits the grid into its four parities,
// with rows padded by `unreached`, and then each entry is a minimum over consecutive bytes.

namespace ecbench {
namespace {

constexpr std::size_t lanes = CarryGrid::lanes;
using Costs = std::uint8_t __attribute__((vector_size(lanes)));
using CostPairs = std::uint16_t __attribute__((vector_size(lanes)));
using HalfCosts = std::uint8_t __attribute__((vector_size(lanes / 2)));

static_assert(std::endian::native == std::endian::little);

Costs load(const std::uint8_t* from) {
  Costs costs;
  __builtin_memcpy(&costs, from, sizeof costs);
  return costs;
}

template <class Vector>
void store(std::uint8_t* to, Vector costs) {
  __builtin_memcpy(to, &costs, sizeof costs);
}

Costs least(Costs a, Costs b) { return a < b ? a : b; }

void split(Costs costs, std::uint8_t* even_lanes, std::uint8_t* odd_lanes) {
  const auto pairs = std::bit_cast<CostPairs>(costs);
  store(even_lanes, __builtin_convertvector(pairs, HalfCosts));
  store(odd_lanes, __builtin_convertvector(pairs >> 8, HalfCosts));
}

/// All ones in each lane that is reached.
Costs reached(Costs costs) { return std::bit_cast<Costs>(costs != CarryGrid::unreached); }

}  // namespace

std::uint16_t CarryGrid::source(Column entry, int bits, std::size_t at) const {
  const Column to{static_cast<int>(at % width_), static_cast<int>(at / width_)};
  const Column from = entry - Column{bits & 1, bits >> 1} - reach_ + to + to + Column{1, 1};
  if (from.y < 0 || from.y >= 2 * reach_.y) return 0;
  const int plane = (from.x & 1) + 2 * (from.y & 1);
  return static_cast<std::uint16_t>(plane * plane_bytes_ + (from.y / 2 + 1) * width_ +
                                    (from.x >> 1));
}

void CarryGrid::start(std::uint8_t* grid, std::uint8_t* work) const {
  std::fill_n(work, work_bytes(), unreached);
  std::fill_n(grid, bytes(), unreached);
  grid[index({})] = 0;
}

void CarryGrid::advance(const std::uint8_t* grid, int bits, std::uint8_t* next,
                        std::uint8_t* work) const {
  const std::size_t width = width_;
  const std::size_t plane_bytes = plane_bytes_;
  for (std::size_t x = 0; x < width; x += lanes) {
    std::uint8_t* to = work + width + x / 2;
    for (const std::uint8_t* from = grid + x; from < grid + 2 * plane_bytes; from += 2 * width) {
      split(load(from), to, to + plane_bytes);
      split(load(from + width), to + 2 * plane_bytes, to + 3 * plane_bytes);
      to += width;
    }
  }

  const Costs all_but_unreached = Costs{} + std::uint8_t{unreached - 1};
  const std::uint16_t* source = &sources_[bits * (sources_.size() / 4)];
  for (const std::size_t pairs : std::span(pairs_, bytes() / lanes)) {
    const Costs by_zero = load(work + *source++);
    Costs by_entry = all_but_unreached;
    for (std::size_t i = 0; i < pairs; ++i, source += 2) {
      by_entry = least(by_entry, least(load(work + source[0]), load(work + source[1])));
    }
    store(next, least(by_zero, by_entry + 1));
    next += lanes;
  }
}

int CarryGrid::lower(std::uint8_t* grid) const {
  Costs lowest = load(grid);
  for (std::size_t i = lanes; i < bytes(); i += lanes) lowest = least(lowest, load(grid + i));
  const std::uint8_t floor =
      std::ranges::min(std::bit_cast<std::array<std::uint8_t, lanes>>(lowest));
  for (std::size_t i = 0; i < bytes(); i += lanes) {
    const Costs costs = load(grid + i);
    store(grid + i, costs - (reached(costs) & floor));
  }
  return floor;
}

}  // namespace ecbench
