// Digits and chains as moves on whole points.
#pragma once

#include "core/recode/script/scheduler.hpp"

namespace ecbench {

class PointScheduler final : public Scheduler {
 public:
  /// The table has P, and Q for two scalars. Any other point may be there with either sign.
  PointScheduler(const UserScript& script, ScriptTerms terms, int bits,
                 std::span<const Column> table);

  /// A digit that the table lacks is built where it is needed, by doublings and additions.
  [[nodiscard]] MoveList moves_of(const ScriptList& listing) const;

 private:
  [[nodiscard]] std::vector<MoveList> compile(const ScalarsIn& k) const override;
  [[nodiscard]] MoveList stand_in(const ScalarsIn& k) const override;

  std::map<Column, int> codes_;  ///< from 1, and negative for an entry's negative
};

}  // namespace ecbench
