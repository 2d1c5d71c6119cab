// An algorithm on a group, from integers and affine points to an affine point. Every command
// multiplies through this one class.
#pragma once

#include "core/engine/executor.hpp"

namespace ecbench {

class Guest;

/// Scalars are in [0, n) and points are in the subgroup of G, on the plan's model. Operations do
/// not touch the heap, and throw CorruptTable when an algorithm's own check of its table fails. One
/// thread at a time.
class Multiplier {
 public:
  /// Allocates; throws what `plan` throws. With a `tally`, every operation is counted into it.
  explicit Multiplier(const Request& request, Tally* tally = nullptr);

  [[nodiscard]] const Plan& plan() const { return plan_; }
  /// That of the plan's model.
  [[nodiscard]] const Curve& curve() const { return *plan_.model.curve; }
  [[nodiscard]] Shape shape() const { return plan_.shape; }
  /// A scalar one, on a lane back end too.
  [[nodiscard]] const Group& group() const { return *group_; }
  /// Null unless `set_up` and `multiply` run on a target.
  [[nodiscard]] Guest* guest() const;

  /// Builds what depends on the fixed bases alone. A shape that has any needs it; it may be
  /// repeated.
  void set_up(const PointsIn& bases);

  /// out[i] = sum i of `terms`, plus addends[i] when there are any, for any number of sums of the
  /// request's shape. `out` may be the addends.
  void multiply(const PointsOut& out, const Terms& terms, const PointsIn& addends = {});

  /// The recoding phase alone, for the scalars of one sum.
  void recode(const ScalarsIn& k) { executor_->method->recode(as_executed(k)); }

  /// The digits that the main loop consumes. Not for timed code.
  [[nodiscard]] const Recoding& recoding() const;

  /// Of the digits that the main loop consumes for these scalars. Columns are counted for two at
  /// most. Not for timed code.
  [[nodiscard]] Weight weight(const ScalarsIn& k) const;

  /// A multiplier for another thread that reads this one's static tables, and must not outlive it.
  [[nodiscard]] std::unique_ptr<Multiplier> worker() const {
    return std::unique_ptr<Multiplier>(new Multiplier(*this, false));
  }

  /// The part of its plan's footprint that is another multiplier's memory.
  [[nodiscard]] std::size_t borrowed_bytes() const { return arena_.borrowed_bytes(); }

  /// Null stops the observing.
  void observe(PhaseObserver* observer) { executor_->observe(observer_ = observer); }

  /// The tables' memory: to tell which entry a traced step read, or to corrupt one on entering
  /// Phase::check.
  [[nodiscard]] std::vector<std::span<std::byte>> tables() const { return arena_.tables(); }

  /// The first bytes of the first sum, to corrupt it on entering Phase::normalize.
  [[nodiscard]] std::span<std::byte> accumulator() const;

 private:
  friend class Team;

  /// A `worker` that may also share the memory of the sum at hand.
  Multiplier(const Multiplier& other, bool same_sum);

  /// The scalars, or what stands in their place.
  ScalarsIn as_executed(const ScalarsIn& k) { return plan_.scheduler ? lists_for(k) : k; }
  ScalarsIn lists_for(const ScalarsIn& k);

  Plan plan_;
  GroupPtr group_;
  HeapArena arena_;
  std::unique_ptr<Executor> executor_;
  PhaseObserver* observer_ = nullptr;
  std::vector<Limb> lists_;
  mutable std::unique_ptr<Recoding> recoding_;  ///< made when first asked for
};

}  // namespace ecbench
