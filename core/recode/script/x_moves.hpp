// Differential chains as moves on x alone.
#pragma once

#include "core/recode/script/scheduler.hpp"

namespace ecbench {

/// Each addition of a chain needs the difference of its operands among the earlier values. The y of
/// kP needs (k + 1)P or (k - 1)P, and where the chain has neither, that of k - 1 is run as well.
class XScheduler final : public Scheduler {
 public:
  XScheduler(const UserScript& script, ScriptTerms terms, int bits, bool wants_y)
      : Scheduler(script, std::move(terms), bits), wants_y_(wants_y) {}

  /// Throws Impossible for an answer that is no such chain.
  [[nodiscard]] std::vector<MoveList> compile(const ScalarsIn& k) const override;

 private:
  [[nodiscard]] MoveList stand_in(const ScalarsIn& k) const override;

  bool wants_y_;
};

}  // namespace ecbench
