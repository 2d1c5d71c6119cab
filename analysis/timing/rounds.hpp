// Times subjects against one another in shuffled, interleaved rounds.
#pragma once

#include <array>
#include <functional>
#include <map>
#include <span>

#include "analysis/stats/interval.hpp"
#include "analysis/subjects/subject.hpp"

namespace ecbench {

/// The samples of one subject. Each is a mean over a short loop, for one operation.
struct Timings {
  Series cycles;
  std::vector<double> nanoseconds_per_cycle;
  /// Recode, precompute, evaluate and normalize; then the parts of evaluate that are a Stage. Empty
  /// for one that never began.
  std::array<Series, 7> phases;
  std::vector<double> set_up;
  Series slowness;  ///< of the machine in each round, as all the subjects saw it

  /// The median of `samples`, each divided by its round's slowness. When the machine's speed jumps
  /// between two levels, plain medians can fall on different ones, and rank the subjects wrongly.
  [[nodiscard]] double typical(const Series& samples) const;
  /// The typical cycles. The interval is as wide as that of the plain samples, so it holds the
  /// machine's drift.
  [[nodiscard]] Estimate estimate() const;
  [[nodiscard]] double nanoseconds() const {
    return estimate().value * median(nanoseconds_per_cycle);
  }
  /// These cycles over those of `other`, paired in the rounds that both ran in.
  [[nodiscard]] Estimate ratio_to(const Timings& other) const;
};

/// A subject that is set up, and what is known of its speed.
struct Contender {
  Subject* subject;
  double call_seconds;
  double set_up_seconds = 0;
};

/// Roughly the seconds of one call of `run`.
double call_seconds(Subject& subject);

/// Gives each contender about `seconds`. `tick` is told the part that is done, between rounds, and
/// may throw.
std::vector<Timings> time_interleaved(std::span<const Contender> contenders, double seconds,
                                      std::uint64_t seed, const std::function<void(double)>& tick);

/// Takes out the change in the machine's speed since an earlier heat, so that the cycles of two
/// heats agree with their ratios. `earlier` has, by index, the cycles of the subjects that ran
/// then.
void level_with_earlier(std::span<Timings> timings, const std::map<std::size_t, double>& earlier);

}  // namespace ecbench
