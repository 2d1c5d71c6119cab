#include "core/engine/subgroup_criterion.hpp"

#include <algorithm>

#include "core/curve/split_basis.hpp"
#include "core/kernel/recode/binary.hpp"
#include "core/kernel/recode/lattice.hpp"

namespace ecbench {

SubgroupCriterion::SubgroupCriterion(const std::vector<Integer>& parts) : parts_(parts.size()) {
  for (std::size_t part = 0; part < parts_; ++part) {
    std::vector<PlacedDigit> naf(max_wnaf_digits(bit_length(parts[part]), 2));
    naf.resize(wnaf_fast(to_scalar(abs(parts[part])), 2, naf.data()));
    for (const auto [position, digit] : naf)
      digits_.push_back({position, part, (digit < 0) != (parts[part] < 0)});
  }
  std::ranges::stable_sort(digits_, std::greater(), &Digit::position);
}

std::optional<SubgroupCriterion> SubgroupCriterion::of(const Curve& curve) {
  std::optional<SubgroupCriterion> lightest;
  for (const std::vector<Integer>& parts : subgroup_criteria(curve)) {
    SubgroupCriterion criterion(parts);
    if (!lightest || criterion.weight() < lightest->weight()) lightest = std::move(criterion);
  }
  return lightest;
}

bool SubgroupCriterion::holds(const Group& group, PointIn p) const {
  constexpr std::size_t most_coordinates = 5;
  std::array<Limb, Lattice::most_parts * max_affine_limbs> entries;
  std::array<Limb, most_coordinates * max_field_limbs> coordinates;
  const Points<Affine> images{entries.data(), group.affine_limbs(), parts_};
  const Accumulator sum{coordinates.data()};
  group.read(images[0], p);
  group.glv()->write_images(parts_, [&](std::size_t part) { return images.slice(part, 1); });
  group.set_infinity(sum);
  int position = digits_.front().position;
  for (const Digit& digit : digits_) {
    group.double_times(sum, std::exchange(position, digit.position) - digit.position);
    group.add(sum, images[digit.part], digit.negative);
  }
  group.double_times(sum, position);
  group.normalize(images.slice(0, 1), {sum.limbs, 0, 1});
  return group.is_infinity(images[0]);
}

}  // namespace ecbench
