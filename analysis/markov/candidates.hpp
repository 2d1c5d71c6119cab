// The tables that a search may try.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "analysis/markov/search.hpp"
#include "core/recode/model.hpp"

namespace ecbench::markov {

/// Numbers of points in ascending order, and then `no_point`.
using Candidate = std::array<std::uint8_t, max_points_held>;

/// Tables of points with bounded coefficients that can represent every pair of scalars. Swapping P
/// with Q, or negating Q, leaves the density as it is, so one table stands for its four images.
class Candidates {
 public:
  /// Throws InputError when there are too few points for the request's tables.
  explicit Candidates(const SearchRequest& request);

  [[nodiscard]] int point_count() const { return static_cast<int>(points_.size()); }
  [[nodiscard]] std::vector<Column> points(const Candidate& table) const;
  [[nodiscard]] std::array<Candidate, 4> images(const Candidate& table) const;

  /// The subsets that `all` would look at.
  [[nodiscard]] double subsets(int size) const;
  [[nodiscard]] std::vector<Candidate> all(int size) const;
  /// The tables with one point more.
  [[nodiscard]] std::vector<Candidate> extensions(const std::vector<Candidate>& tables) const;
  /// The tables themselves, and those with one point changed.
  [[nodiscard]] std::vector<Candidate> neighbours(const std::vector<Candidate>& tables) const;

  /// The best so many of some tables, best first.
  using Race = std::function<std::vector<Candidate>(const std::vector<Candidate>&, std::size_t)>;
  /// A local search. It grows the best small tables a point at a time, and then changes single
  /// points of the best `beam` while that helps.
  [[nodiscard]] std::vector<Candidate> climb(int size, std::size_t beam, std::size_t keep,
                                             const Race& race) const;

 private:
  static constexpr std::uint8_t no_point = 255;

  void enumerate(Candidate table, int filled, int size, std::vector<Candidate>& found) const;

  std::vector<Column> points_;  ///< P and Q first, then by size
  int fixed_;                   ///< how many of them every table has
  std::vector<std::uint8_t> swapped_;
  std::vector<std::uint8_t> mirrored_;
};

}  // namespace ecbench::markov
