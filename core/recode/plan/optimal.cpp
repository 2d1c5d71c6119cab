#include "core/recode/plan/optimal.hpp"

#include <fmt/format.h>

#include <numeric>
#include <queue>

#include "core/recode/plan/point_box.hpp"

namespace ecbench {
namespace {

/// An Ending, before it is packed.
struct Path {
  Column carry;
  int additions = 0;
  std::vector<Code> codes;
};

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
  std::optional<Path> ending(Column carry) {
    Node node{carry, arrival({carry, true}).cost < arrival({carry, false}).cost};
    if (arrival(node).cost == never) return std::nullopt;
    Path found{carry, static_cast<int>(arrival(node).cost / addition)};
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

/// The last carries, by Dijkstra's algorithm from zero.
std::vector<Path> find_endings(const std::vector<Column>& points) {
  const std::vector<Column> carries = reachable_carries(points);
  const Column reach = reach_of(points);
  // A path of n additions stays within n + 1 times the table's reach. A shortest one has no entry
  // twice in a column, so it also stays within twice the sum of the entries.
  const int always_enough = 2 * static_cast<int>(points.size());
  for (int times = 3;;) {
    Paths paths(points, {times * reach.x, times * reach.y});
    std::vector<Path> endings;
    int needed = 0;
    for (const Column carry : carries) {
      const std::optional<Path> ending = paths.ending(carry);
      needed = std::max(needed, ending ? ending->additions + 1 : times + 1);
      if (ending) endings.push_back(*ending);
    }
    needed = std::min(needed, always_enough);
    if (needed <= times) {
      std::ranges::stable_sort(endings, {}, [](const Path& end) { return end.codes.size(); });
      return endings;
    }
    times = needed;
  }
}

}  // namespace

std::optional<std::string> table_defect(std::span<const Column> points) {
  for (const Column pair : {Column{1, 0}, Column{0, 1}, Column{1, 1}}) {
    const auto same_parity = [&](Column point) { return Column{point.x & 1, point.y & 1} == pair; };
    if (std::ranges::none_of(points, same_parity)) {
      return fmt::format("no entry fits the lowest column of an {} k and an {} l",
                         pair.x != 0 ? "odd" : "even", pair.y != 0 ? "odd" : "even");
    }
  }
  int index = 0;  // of the lattice that the points span
  for (const Column a : points) {
    for (const Column b : points) index = std::gcd(index, a.x * b.y - a.y * b.x);
  }
  if (index == 1) return std::nullopt;
  return fmt::format("sums of its entries reach only one pair in {}", index);
}

CarryGrid plan_grid(Arena& arena, const std::vector<Column>& points) {
  const CarryGrid grid(reach_of(points));
  std::array<std::vector<std::uint16_t>, 4> by_bits;
  std::vector<std::uint8_t> pairs;
  for (std::size_t at = 0; at < grid.bytes(); at += CarryGrid::lanes) {
    const std::size_t start = by_bits[0].size();
    std::size_t most = 0;
    for (int bits = 0; bits < 4; ++bits) {
      for (const int code : all_codes(points)) {
        const std::uint16_t from = grid.source(column_of(code, points), bits, at);
        if (code == 0 || from != 0) by_bits[bits].push_back(from);
      }
      most = std::max(most, (by_bits[bits].size() - start) / 2);
    }
    for (auto& sources : by_bits) sources.resize(start + 1 + 2 * most);
    pairs.push_back(static_cast<std::uint8_t>(most));
  }
  std::vector<std::uint16_t> all;
  for (const auto& sources : by_bits) all.insert(all.end(), sources.begin(), sources.end());
  return CarryGrid(reach_of(points), arena.copy(all), arena.copy(pairs).data());
}

ColumnPlan plan_optimal(Arena& arena, const std::vector<Column>& points) {
  std::vector<Ending> endings;
  std::vector<Code> codes;
  for (const Path& path : find_endings(points)) {
    endings.push_back(
        {static_cast<std::int8_t>(path.carry.x), static_cast<std::int8_t>(path.carry.y),
         static_cast<std::uint8_t>(path.additions), static_cast<std::uint8_t>(path.codes.size()),
         static_cast<std::uint32_t>(codes.size())});
    codes.insert(codes.end(), path.codes.begin(), path.codes.end());
  }
  const OptimalRecoder recoder{arena.copy(points), plan_grid(arena, points), arena.copy(endings),
                               arena.copy(codes).data()};
  return {arena.make<OptimalRecoder>(recoder), points};
}

}  // namespace ecbench
