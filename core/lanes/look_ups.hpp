#pragma once

#include "core/kernel/methods/schedule.hpp"
#include "core/lanes/group.hpp"
#include "core/lanes/kit.hpp"

namespace ecbench {

/// A sum in each lane, by methods that list their look-ups. All terms share the doublings. At each
/// step every lane fetches its own entry, and those that have none keep their point.
class LaneLookUps final : public Method {
 public:
  /// The context is the wide group's. `packed` is the group of the fixed terms' tables.
  LaneLookUps(const Context& context, const LaneKit& kit, const LaneGroup& lanes,
              const Group& packed);

  /// Gives term i its method: one on the packed group for a fixed base, whose table all lanes read,
  /// and else one on the wide group.
  void adopt(Arena& arena, std::size_t i, Method& method);

  void recode(const ScalarsIn& k) override;
  void precompute(std::size_t first, const PointsIn& points) override;
  void evaluate(Accumulator r) override;

 private:
  struct Term {
    Method* method;
    LookUp* look_ups;  ///< lane after lane
    std::size_t count, next;
  };

  /// Fills `entry_` for the term's next step, and returns the lanes that have something to add.
  Limb fetch(const Term& term, bool fixed) const;
  void add_entry(Accumulator r, Limb active, Limb started) const;
  void replace(Accumulator r, Accumulator p, Limb mask) const;

  const Group &wide_, &packed_;
  const LaneKit& kit_;
  const LaneGroup& lanes_;
  Shape shape_;
  Term* terms_;
  Affine entry_;
  Accumulator spare_;
};

}  // namespace ecbench
