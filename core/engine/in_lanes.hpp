// Making a method run on a lane back end.
#pragma once

#include "core/algorithms/sum_of_parts.hpp"
#include "core/curve/form.hpp"
#include "core/lanes/driver.hpp"
#include "core/lanes/sums.hpp"

namespace ecbench {

/// There are two ways. A method that adds in affine batches runs as it is, with those additions in
/// lanes. A regular one runs a whole sum in each lane.
class InLanes {
 public:
  /// Throws Unsupported.
  InLanes(const Curve& curve, const std::string& coordinates, const std::string& backend,
          Tally* tally);

  /// What the context of `make` has.
  [[nodiscard]] const Group& packed_group() const { return *packed_; }

  /// The method on packed elements, and its driver. With `parts`, each term has a method of its
  /// own. Throws Unsupported.
  Method* make(const AlgorithmSpec& spec, const std::optional<SumOfParts>& parts,
               const Context& context, std::optional<Driver>& packed_driver);

  /// Null where the packed driver serves.
  [[nodiscard]] LaneDriver* driver() { return driver_ ? &*driver_ : nullptr; }

 private:
  [[noreturn]] void refuse(const AlgorithmSpec& spec) const;

  const Curve& curve_;
  std::string coordinates_;
  std::unique_ptr<LaneKit> kit_;
  std::shared_ptr<const LaneGroup> lanes_;
  GroupPtr without_sums_, packed_;
  std::optional<LaneSums> sums_;
  std::optional<LaneDriver> driver_;
};

}  // namespace ecbench
