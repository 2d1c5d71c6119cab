#include "core/kernel/base/arena.hpp"

namespace ecbench {
namespace {

/// total += count * each, up to Footprint::most.
void grow(std::size_t& total, std::size_t count, std::size_t each) {
  total =
      each > 0 && count > (Footprint::most - total) / each ? Footprint::most : total + count * each;
}

}  // namespace

void* Arena::allocate(Purpose purpose, std::size_t count, std::size_t item_bytes) {
  std::size_t bytes = 0;
  grow(bytes, count, item_bytes);
  const bool is_table = purpose == Purpose::table || purpose == Purpose::static_table;
  if (is_table) grow(footprint_.table_points, count, 1);
  if (purpose == Purpose::static_table) grow(footprint_.static_table_bytes, bytes, 1);
  grow(is_table                            ? footprint_.table_bytes
       : purpose == Purpose::setup_scratch ? footprint_.setup_scratch_bytes
                                           : footprint_.scratch_bytes,
       bytes, 1);
  if (purpose == Purpose::state) grow(footprint_.state_bytes, bytes, 1);
  return bytes == 0 || (mode_ == Mode::counting && purpose != Purpose::state)
             ? nullptr
             : take(purpose, bytes);
}

void Arena::count_again(const Footprint& before, std::size_t times) {
  for (const auto figure :
       {&Footprint::table_points, &Footprint::table_bytes, &Footprint::static_table_bytes,
        &Footprint::scratch_bytes, &Footprint::state_bytes, &Footprint::setup_scratch_bytes,
        &Footprint::constant_bytes}) {
    grow(footprint_.*figure, times, footprint_.*figure - before.*figure);
  }
}

}  // namespace ecbench
