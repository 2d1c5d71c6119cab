// The searches for the best table of points xP + yQ.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "analysis/markov/parallel.hpp"
#include "analysis/result/row.hpp"

namespace ecbench {

inline constexpr int min_points_held = 3;
inline constexpr int max_points_held = 12;
inline constexpr int max_search_coefficient = 8;

struct SearchRequest {
  int points_held = 5;
  bool free = false;        ///< whether P and Q may be left out
  std::optional<int> bits;  ///< ranks by the operations at this length, building included
  int max_coefficient = 5;
  int rows = 10;
  std::uint64_t seed = 1;
  int threads = 0;  ///< 0 for every core; the result does not depend on it
  /// Told the stage at hand, and the share of it that is done. May be empty.
  std::function<void(const std::string& stage, double done)> progress;

  [[nodiscard]] markov::Proceed reporter(const std::string& stage) const {
    return [this, stage](double done) {
      if (progress) progress(stage, done);
      return true;
    };
  }
};

/// The tables with which `optimal-joint` needs the fewest additions, as rows with `table` and
/// `density_value`, best first. Throws InputError.
std::vector<Row> search_tables(const SearchRequest& request);

/// The same for the least `cost` of the whole of `lookahead`. The request must have its `bits`.
std::vector<Row> search_cheap_tables(const SearchRequest& request);

}  // namespace ecbench
