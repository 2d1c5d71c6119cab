#include "core/lanes/sums.hpp"

#include <algorithm>

namespace ecbench {

void LaneSums::reserve(Arena& arena, std::size_t capacity) {
  capacity_ = capacity;
  sorted_ = arena.scratch<Addition>(capacity);
  work_ = arena.scratch<Limb>(2 * ((capacity + kit_.lanes - 1) / kit_.lanes) * kit_.wide_limbs());
}

inline LaneSums::Pair LaneSums::kind_of(const Addition& addition) const {
  const Limb *const p = addition.sum.limbs, *const q = addition.point.limbs;
  if (p[0] != 0 && q[0] != 0 && p[0] != q[0]) [[likely]] {
    return Pair::distinct;
  }
  const std::size_t size = kit_.modulus.packed_limbs;
  const auto is_infinity = [&](const Limb* point) {
    return std::all_of(point, point + 2 * size, [](Limb limb) { return limb == 0; });
  };
  if (is_infinity(p) || is_infinity(q)) return Pair::other;
  if (!std::equal(p, p + size, q)) return Pair::distinct;
  const bool same_y = std::equal(p + size, p + 2 * size, q + size);
  return same_y != addition.subtract ? Pair::equal : Pair::other;
}

void LaneSums::add_together(std::span<const Addition> additions, Limb* products) const {
  constexpr std::size_t lookahead = 12;
  const std::size_t size = additions.size(), point_limbs = 2 * kit_.modulus.packed_limbs;
  std::size_t distinct = 0, equal = 0;
  for (std::size_t i = 0; i < size; ++i) {
    if (i + lookahead < size) {
      prefetch(additions[i + lookahead].point, point_limbs);
      prefetch(additions[i + lookahead].sum, point_limbs);
    }
    const Pair kind = kind_of(additions[i]);
    if (kind == Pair::other) {
      plain_.add_each(additions.subspan(i, 1), products);
    } else {
      sorted_[kind == Pair::distinct ? distinct++ : size - ++equal] = additions[i];
    }
  }
  if (distinct > 0) group_.add_each({sorted_, distinct}, false, work_);
  if (equal > 0) group_.add_each({sorted_ + size - equal, equal}, true, work_);
}

void LaneSums::add_each(std::span<const Addition> additions, Limb* products) const {
  if (capacity_ == 0) return plain_.add_each(additions, products);
  for (std::size_t first = 0; first < additions.size(); first += capacity_) {
    add_together(additions.subspan(first, std::min(capacity_, additions.size() - first)), products);
  }
}

}  // namespace ecbench
