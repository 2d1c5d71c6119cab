// Telling the subgroup of G by its endomorphisms, as Bowe (2019) and Scott (2021) do on BLS curves.
#pragma once

#include "core/curve/form.hpp"

namespace ecbench {

/// A short split of zero that only the multiples of G satisfy. It takes a half or a quarter of the
/// doublings of a multiplication by n, and few additions where the curve's parameter is sparse.
class SubgroupCriterion {
 public:
  /// Nothing where the curve has no proved one.
  static std::optional<SubgroupCriterion> of(const Curve& curve);

  /// For any point of the curve but (0, 0), on a group of its general system.
  [[nodiscard]] bool holds(const Group& group, PointIn p) const;

  /// The additions of its table's entries.
  [[nodiscard]] std::size_t weight() const { return digits_.size(); }

 private:
  struct Digit {
    int position;
    std::size_t part;
    bool negative;
  };

  explicit SubgroupCriterion(const std::vector<Integer>& parts);

  std::size_t parts_;
  std::vector<Digit> digits_;  ///< of the parts' NAFs, from the highest
};

}  // namespace ecbench
