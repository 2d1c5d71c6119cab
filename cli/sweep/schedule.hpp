// Which jobs run, and which of them run together.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cli/config/config.hpp"

namespace ecbench {

/// A computation, or cells that are compared with one another and so are measured together.
struct Unit {
  std::vector<const Job*> jobs;
  /// Yardsticks that a filter left out: they are timed for `ratio`, and get no row.
  std::vector<const Job*> yardsticks;
  double seconds = 0;  ///< roughly, and the same on every machine
};

/// The units of the jobs whose `id` holds a match of `filter`, in the order of the jobs. Throws
/// InputError when the filter is no regular expression, or matches nothing.
std::vector<Unit> make_units(const std::vector<Job>& jobs,
                             const std::optional<std::string>& filter);

struct Shard {
  int index = 1;  ///< from 1
  int count = 1;

  [[nodiscard]] std::string text() const;
};

/// Reads `I/N`. Throws InputError.
Shard parse_shard(std::string_view text);

/// The shard's part of `units`. The parts are about equal in estimated time.
std::vector<Unit> take_shard(std::vector<Unit> units, const Shard& shard);

}  // namespace ecbench
