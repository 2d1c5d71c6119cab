// The last carries of the optimal joint recoding, by Dijkstra's algorithm from zero.
#include <algorithm>
#include <queue>
#include <utility>

#include "core/recode/optimal.hpp"
#include "core/recode/point_box.hpp"

namespace ecbench {
namespace {

/// Zero, then the entries with both signs, as codes.
std::vector<int> all_codes(std::span<const Column> points) {
  std::vector<int> codes{0};
  for (int code = 1; code <= std::ssize(points); ++code) codes.insert(codes.end(), {code, -code});
  return codes;
}

std::vector<Column> reachable_carries(const std::vector<Column>& points) {
  PointBox<char> seen(reach_of(points));
  std::vector<Column> carries{{}};
  seen[{}] = 1;
  const std::vector<int> codes = all_codes(points);
  for (std::size_t i = 0; i < carries.size(); ++i) {
    for (const int code : codes) {
      // One of the four pairs of bits makes this even.
      const Column rest = carries[i] - column_of(code, points);
      const Column next{(rest.x + 1) >> 1, (rest.y + 1) >> 1};
      if (std::exchange(seen[next], 1) == 0) carries.push_back(next);
    }
  }
  return carries;
}

/// Paths from zero that double and add, and whose points stay within a radius.
class Paths {
 public:
  Paths(const std::vector<Column>& points, Column radius) : arrivals_(radius) {
    const std::vector<int> codes = all_codes(points);
    offer({}, {0});
    while (!queue_.empty()) {
      const auto [cost, node] = queue_.top();
      queue_.pop();
      if (cost != arrival(node).cost) continue;
      for (const int code : codes) {
        const Column to = node.point + (code == 0 ? node.point : column_of(code, points));
        const Cost step = code == 0 ? doubling : node.just_added ? addition + stacking : addition;
        offer({to, code != 0}, {cost + step, node, code});
      }
    }
  }

  /// Nothing when no path within the radius leads there.
  std::optional<Ending> ending(Column carry) {
    Node node{carry, arrival({carry, true}).cost < arrival({carry, false}).cost};
    if (arrival(node).cost == never) return std::nullopt;
    Ending found{carry, static_cast<int>(arrival(node).cost / addition)};
    for (bool column_has_entry = false; arrival(node).cost != 0; node = arrival(node).from) {
      const int code = arrival(node).code;
      if (code != 0 && column_has_entry) found.codes.push_back(same_column);
      if (code != 0 || !column_has_entry) found.codes.push_back(static_cast<Code>(code));
      column_has_entry = code != 0;
    }
    return found;
  }

 private:
  /// Additions count first. Ties go to one entry a column, and then to fewer doublings.
  using Cost = std::int64_t;
  static constexpr Cost doubling = 1;
  static constexpr Cost stacking = Cost{1} << 16;
  static constexpr Cost addition = Cost{1} << 32;
  static constexpr Cost never = std::numeric_limits<Cost>::max();

  struct Node {
    Column point;
    bool just_added = false;
    auto operator<=>(const Node&) const = default;
  };
  struct Arrival {
    Cost cost = never;
    Node from;
    int code = 0;
  };

  Arrival& arrival(Node node) { return arrivals_[node.point][node.just_added ? 1 : 0]; }

  void offer(Node node, Arrival way) {
    if (!arrivals_.holds(node.point) || way.cost >= arrival(node).cost) return;
    arrival(node) = way;
    queue_.emplace(way.cost, node);
  }

  PointBox<std::array<Arrival, 2>> arrivals_;
  using Queued = std::pair<Cost, Node>;
  std::priority_queue<Queued, std::vector<Queued>, std::greater<>> queue_;
};

}  // namespace

std::vector<Ending> find_endings(const std::vector<Column>& points) {
  const std::vector<Column> carries = reachable_carries(points);
  const Column reach = reach_of(points);
  // A path of n additions stays within n + 1 times the table's reach. A shortest one has no entry
  // twice in a column, so it also stays within twice the sum of the entries.
  const int always_enough = 2 * static_cast<int>(points.size());
  for (int times = 3;;) {
    Paths paths(points, {times * reach.x, times * reach.y});
    std::vector<Ending> endings;
    int needed = 0;
    for (const Column carry : carries) {
      const std::optional<Ending> ending = paths.ending(carry);
      needed = std::max(needed, ending ? ending->additions + 1 : times + 1);
      if (ending) endings.push_back(*ending);
    }
    needed = std::min(needed, always_enough);
    if (needed <= times) {
      std::ranges::stable_sort(endings, {}, [](const Ending& end) { return end.codes.size(); });
      return endings;
    }
    times = needed;
  }
}

}  // namespace ecbench
