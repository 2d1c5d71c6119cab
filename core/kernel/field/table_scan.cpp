#include "core/kernel/field/routines.hpp"

namespace ecbench {
namespace {

/// `width` limbs of every entry at a time, which stay in registers. The last run may overlap.
template <std::size_t width>
void scan_in_runs(Limb* r, const Limb* table, std::size_t stride, std::size_t count, Limb index) {
  for (std::size_t next = 0; next < stride; next += width) {
    const std::size_t first = next + width <= stride ? next : stride - width;
    std::array<Limb, width> found{};
    for (std::size_t i = 0; i < count; ++i) {
      const Limb wanted = mask_if_zero(index ^ (i + 1));
      const Limb* const held = table + i * stride + first;
#pragma GCC unroll 8
      for (std::size_t j = 0; j < width; ++j) found[j] |= held[j] & wanted;
    }
#pragma GCC unroll 8
    for (std::size_t j = 0; j < width; ++j) r[first + j] = found[j];
  }
}

}  // namespace

void portable_scan(Limb* r, const Limb* table, std::size_t stride, std::size_t count, Limb index) {
  (stride >= 8 ? scan_in_runs<8> : scan_in_runs<2>)(r, table, stride, count, index);
}

}  // namespace ecbench
