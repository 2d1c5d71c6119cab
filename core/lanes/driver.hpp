#pragma once

#include "core/kernel/methods/driver.hpp"
#include "core/lanes/kit.hpp"

namespace ecbench {

/// Driver's calls, with one sum in each lane. A flagged lane is done again on packed elements.
/// Under a constant-time method only its points can flag a lane, and never its scalars.
///
/// The wide method takes each term as one wide point, and as one scalar that holds those of the
/// lanes side by side.
class LaneDriver {
 public:
  /// `context` and `method` are wide, and `packed` runs sums of this `shape`. The wide shape may
  /// have no fixed bases, and its method is then handed them with every sum.
  LaneDriver(const Context& context, Method& method, const LaneKit& kit, const Driver& packed,
             Shape shape, int scalar_bits);

  [[nodiscard]] bool set_up(const PointsIn& bases) const;
  [[nodiscard]] bool multiply(const PointsOut& out, const Terms& terms,
                              const PointsIn& addends = {}) const;
  void observe(PhaseObserver* observer);

 private:
  /// Makes wide point `i` of those that `of_lane` gives, and flags the lanes at infinity.
  template <class OfLane>
  void load_point(std::size_t i, const OfLane& of_lane) const;
  /// Of the sums from `first` on. Empty lanes repeat the first.
  void load(const Terms& terms, const PointsIn& addends, std::size_t first,
            std::size_t count) const;
  /// Leaves the places of flagged lanes alone, since they may hold the addends.
  void store(const PointsOut& out) const;
  void enter(Phase phase) const {
    if (observer_ != nullptr) observer_->enter(phase);
  }

  const LaneKit& kit_;
  Driver wide_;
  const Driver& packed_;
  Shape shape_;
  bool masks_sums_, masks_addends_;  ///< whether infinity among them needs no flag
  std::size_t handed_bases_, scalar_limbs_;
  PointsOut bases_;   ///< those that are handed over
  PointsOut points_;  ///< wide: of the terms, and then the addend and sum
  Limb* scalars_;
  PhaseObserver* observer_ = nullptr;
};

}  // namespace ecbench
