#pragma once

#include <atomic>
#include <deque>

#include "core/engine/multiplier.hpp"
#include "core/kernel/methods/teamwork.hpp"

namespace ecbench {

/// One long sum on several threads, which take the work piece by piece as they become free. So a
/// slow core holds up nobody, and the sum costs about what it does on one thread.
///
/// After `begin`, every member calls `load`. When all have returned, every member calls `add_up`.
/// When all have returned again, `finish` gives the sum.
class Team {
 public:
  /// Whether the multiplier's method can be shared in this way.
  static bool suits(const Multiplier& multiplier);

  /// `leader` is the first member, and outlives the team.
  Team(Multiplier& leader, std::size_t members);

  void begin(const Terms& terms);
  void load(std::size_t member);
  void add_up(std::size_t member);
  [[nodiscard]] Point finish();

  /// One for each member.
  [[nodiscard]] std::vector<Multiplier*> multipliers() const;

 private:
  struct Member {
    Teamwork& work;
    const Group& group;
    std::vector<Limb> total, part;
  };

  /// The pass with the most terms left, if they repay a second set of buckets.
  [[nodiscard]] std::optional<std::size_t> pass_to_join(std::size_t passes) const;

  Multiplier& leader_;
  std::vector<std::unique_ptr<Multiplier>> others_;
  std::vector<Member> members_;
  Terms terms_;
  std::size_t piece_;  ///< in terms
  std::atomic<std::size_t> loaded_ = 0, started_passes_ = 0;
  std::vector<int> longest_;  ///< the bits of the scalars that each member loaded
  std::deque<std::atomic<std::size_t>> taken_terms_;  ///< of each pass
};

}  // namespace ecbench
