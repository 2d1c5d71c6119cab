#include "analysis/markov/candidates.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/base/errors.hpp"
#include "core/recode/plan/optimal.hpp"
#include "core/recode/plan/point_box.hpp"

namespace ecbench::markov {

Candidates::Candidates(const SearchRequest& request) : fixed_(request.free ? 0 : 2) {
  const int max_coefficient = request.max_coefficient;
  for (int x = max_coefficient; x >= 0; --x) {
    for (int y = max_coefficient; y >= (x == 0 ? 1 : -max_coefficient); --y)
      points_.push_back({x, y});
  }
  if (request.points_held > point_count()) {
    throw InputError(
        fmt::format("only {} points have coefficients up to {}", point_count(), max_coefficient));
  }
  std::ranges::stable_sort(points_, {}, [](Column point) { return point.x + std::abs(point.y); });
  for (const Column point : points_) {
    swapped_.push_back(std::abs(code_of({point.y, point.x}, points_)) - 1);
    mirrored_.push_back(std::abs(code_of({point.x, -point.y}, points_)) - 1);
  }
}

std::vector<Column> Candidates::points(const Candidate& table) const {
  std::vector<Column> found;
  found.reserve(table.size());
  for (const std::uint8_t point : table) {
    if (point != no_point) found.push_back(points_[point]);
  }
  return found;
}

std::array<Candidate, 4> Candidates::images(const Candidate& table) const {
  const auto image = [](Candidate of, const std::vector<std::uint8_t>& map) {
    for (std::uint8_t& point : of) point = point == no_point ? no_point : map[point];
    std::ranges::sort(of);
    return of;
  };
  const Candidate swapped = image(table, swapped_);
  return {table, swapped, image(table, mirrored_), image(swapped, mirrored_)};
}

double Candidates::subsets(int size) const {
  double count = 1;
  for (int i = fixed_; i < size; ++i) count = count * (point_count() - i) / (i - fixed_ + 1);
  return count;
}

void Candidates::enumerate(Candidate table, int filled, int size,
                           std::vector<Candidate>& found) const {
  if (filled == size) {
    if (table == std::ranges::min(images(table)) && !table_defect(points(table))) {
      found.push_back(table);
    }
    return;
  }
  const int end = filled < fixed_ ? filled + 1 : point_count();
  for (int point = filled == 0 ? 0 : table[filled - 1] + 1; point < end; ++point) {
    table[filled] = static_cast<std::uint8_t>(point);
    enumerate(table, filled + 1, size, found);
  }
}

std::vector<Candidate> Candidates::all(int size) const {
  Candidate empty;
  empty.fill(no_point);
  std::vector<Candidate> found;
  enumerate(empty, 0, size, found);
  return found;
}

std::vector<Candidate> Candidates::extensions(const std::vector<Candidate>& tables) const {
  std::set<Candidate> found;
  for (const Candidate& table : tables) {
    for (int point = 0; point < point_count(); ++point) {
      if (std::ranges::count(table, point) != 0) continue;
      Candidate larger = table;
      larger.back() = static_cast<std::uint8_t>(point);
      std::ranges::sort(larger);
      if (!table_defect(points(larger))) found.insert(std::ranges::min(images(larger)));
    }
  }
  return {found.begin(), found.end()};
}

std::vector<Candidate> Candidates::neighbours(const std::vector<Candidate>& tables) const {
  std::vector<Candidate> smaller;
  for (const Candidate& table : tables) {
    for (std::size_t i = fixed_; i < table.size() && table[i] != no_point; ++i) {
      Candidate& rest = smaller.emplace_back(table);
      rest[i] = no_point;
      std::ranges::sort(rest);
    }
  }
  return extensions(smaller);
}

std::vector<Candidate> Candidates::climb(int size, std::size_t beam, std::size_t keep,
                                         const Race& race) const {
  constexpr int max_rounds = 6;
  std::vector<Candidate> best = race(all(min_points_held), 4 * beam);
  for (int held = min_points_held; held < size; ++held) best = race(extensions(best), 4 * beam);
  for (int round = 0; round < max_rounds; ++round) {
    const Candidate leader = best.front();
    best.resize(std::min(best.size(), beam));
    best = race(neighbours(best), keep);
    if (best.front() == leader) break;
  }
  return best;
}

}  // namespace ecbench::markov
