// An algorithm on a group, from integers and affine points to an affine point. Every command
// multiplies through this one class.
#pragma once

#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <string>

#include "core/algorithms/algorithm.hpp"
#include "core/curve/model.hpp"
#include "core/formulas/chosen.hpp"
#include "core/kernel/base/tally.hpp"
#include "core/kernel/methods/driver.hpp"

namespace ecbench {

class Guest;
class Target;

/// Names are canonical, or `auto`.
struct Request {
  CurvePtr curve;
  AlgorithmSpec algorithm;
  std::string coordinates = "auto";
  std::string backend = "auto";
  Shape shape = Shape::variable_base;
  std::size_t batch = 1;  ///< how many sums come at once
  std::size_t memory_limit = std::numeric_limits<std::size_t>::max();
  /// When set, `auto` charges set-up to this many operations; otherwise set-up is free.
  std::optional<std::size_t> uses;
  const Target* target = nullptr;  ///< where operations run, unless they are counted; null: here
  FormulaChoice formulas;          ///< what the parameters or the folder of `coordinates` stand for
  /// When set, the method runs on what this makes of the group.
  std::function<GroupPtr(GroupPtr)> wrap_group;
};

/// What a request comes to.
struct Plan {
  static constexpr std::size_t most_together = 1024;

  AlgorithmSpec algorithm;  ///< with every parameter spelled out
  std::string coordinates;
  std::string backend;
  std::size_t lanes = 1;
  CurveModel model;  ///< the curve that has those coordinates
  bool constant_time = false;
  bool interpreted = false;     ///< it has formulas from files
  Footprint footprint;          ///< on the host; a Guest has its own
  std::size_t entry_bytes = 0;  ///< of a table's affine point
  std::size_t together = 1;     ///< how many sums of a batch are worked on at once
};

/// Resolves `auto` and sizes the tables, without allocating or building them.
/// Throws Unsupported, also when the footprint is over the request's limit.
Plan plan(const Request& request);

/// Scalars are in [0, n) and points are in the subgroup of G, on the plan's model. Operations do
/// not touch the heap, and throw CorruptTable when an algorithm's own check of its table fails. One
/// thread at a time.
class Multiplier {
 public:
  /// Allocates; throws what `plan` throws. With a `tally`, every operation is counted into it.
  explicit Multiplier(const Request& request, Tally* tally = nullptr);
  ~Multiplier();

  [[nodiscard]] const Plan& plan() const;
  /// That of the plan's model.
  [[nodiscard]] const Curve& curve() const;
  [[nodiscard]] Shape shape() const;
  /// A scalar one, on a lane back end too.
  [[nodiscard]] const Group& group() const;
  /// Null unless `set_up` and `multiply` run on a target.
  [[nodiscard]] Guest* guest() const;

  /// Builds what depends on the fixed bases alone. A shape that has any needs it; it may be
  /// repeated.
  void set_up(const PointsIn& bases);

  /// out[i] = sum i of `terms`, plus addends[i] when there are any, for any number of sums of the
  /// request's shape. `out` may be the addends.
  void multiply(const PointsOut& out, const Terms& terms, const PointsIn& addends = {});

  /// The recoding phase alone, for the scalars of one sum.
  void recode(const ScalarsIn& k);

  /// The digits that the main loop consumes. Not for timed code.
  [[nodiscard]] const Recoding& recoding() const;

  /// Of the digits that the main loop consumes for these scalars. Columns are counted for two at
  /// most. Not for timed code.
  [[nodiscard]] Weight weight(const ScalarsIn& k) const;

  /// A multiplier for another thread that reads this one's static tables, and must not outlive it.
  [[nodiscard]] std::unique_ptr<Multiplier> worker() const { return copy(false); }

  /// Null stops the observing.
  void observe(PhaseObserver* observer);

  /// The tables' memory: to tell which entry a traced step read, or to corrupt one on entering
  /// Phase::check.
  [[nodiscard]] std::vector<std::span<std::byte>> tables() const;

  /// The first bytes of the first sum, to corrupt it on entering Phase::normalize.
  [[nodiscard]] std::span<std::byte> accumulator() const;

 private:
  struct State;
  friend class Team;
  /// Null where the method has none; and the group that it works on.
  [[nodiscard]] std::pair<Teamwork*, const Group*> teamwork() const;
  /// A `worker` that may also share the memory of the sum at hand.
  [[nodiscard]] std::unique_ptr<Multiplier> copy(bool same_sum) const;
  friend Plan plan(const Request& request);
  static Plan plan_for(const Request& request);
  /// On a scalar back end where the request leaves that open.
  static Plan plan_on_backend(const Request& request);
  explicit Multiplier(std::unique_ptr<State> state);

  std::unique_ptr<State> state_;
};

}  // namespace ecbench
