#include "core/recode/plan/lookahead.hpp"

#include <map>
#include <mutex>
#include <queue>

#include "core/recode/plan/point_box.hpp"

namespace ecbench {
namespace {

/// An average-cost Markov decision process. A state is the pair of remainders modulo 2^(bits - 1).
/// Each gains a fresh bit, an entry of their parities is subtracted at a cost of 1, and they halve.
class DecisionProcess {
 public:
  /// Runs relative value iteration until the density is known to `tolerance`.
  DecisionProcess(std::span<const Column> points, int bits, double tolerance)
      : bits_(bits), values_(std::size_t{1} << 2 * (bits - 1)) {
    std::array<std::vector<int>, 4> by_parity;
    for (int code = 1; const Column point : points) {
      std::vector<int>& codes = by_parity[parity(point)];
      codes.insert(codes.end(), {code, -code});
      ++code;
    }
    by_parity[0] = {0};
    for (std::vector<int>& codes : by_parity) {
      std::ranges::stable_sort(codes, {}, [&](int code) {
        const Column point = column_of(code, points);
        return std::abs(point.x) + std::abs(point.y);
      });
    }
    for (int at = 0; at < 1 << 2 * bits; ++at) {
      const Column residues{at % (1 << bits), at >> bits};
      for (const int code : by_parity[parity(residues)]) {
        const Column even = residues - column_of(code, points);
        moves_.push_back({static_cast<Code>(code), state_of({even.x / 2, even.y / 2})});
      }
      first_move_.push_back(moves_.size());
    }
    while (iterate() > tolerance) continue;
  }

  [[nodiscard]] double density() const { return density_; }

  /// The best code for each pair of residues. Ties go to the smallest entry.
  [[nodiscard]] std::vector<Code> choices(double tie) const {
    std::vector<Code> codes;
    for (std::size_t at = 0; at + 1 < first_move_.size(); ++at) {
      const Move* move = &moves_[first_move_[at]];
      for (const double best = least_value(at); values_[move->state] > best + tie;) ++move;
      codes.push_back(move->code);
    }
    return codes;
  }

 private:
  struct Move {
    Code code;
    std::uint16_t state;
  };

  static int parity(Column column) { return (column.x & 1) + 2 * (column.y & 1); }

  [[nodiscard]] std::uint16_t state_of(Column rest) const {
    const int mask = (1 << (bits_ - 1)) - 1;
    return static_cast<std::uint16_t>((rest.x & mask) | (rest.y & mask) << (bits_ - 1));
  }

  [[nodiscard]] double least_value(std::size_t at) const {
    const Move *move = &moves_[first_move_[at]], *const end = moves_.data() + first_move_[at + 1];
    double least = values_[move->state];
    while (++move != end) least = std::min(least, values_[move->state]);
    return least;
  }

  /// The density lies between the least and the greatest gain of a state. Returns their distance.
  double iterate() {
    constexpr double damping = 0.875;  // any below 1 keeps a periodic chain from swinging
    std::vector<double> gains(values_.size());
    for (int at = 0; at < 1 << 2 * bits_; ++at) {
      const Column residues{at, at >> bits_};
      const int state = state_of(residues);
      gains[state] += ((parity(residues) != 0 ? 1 : 0) + least_value(at) - values_[state]) / 4;
    }
    for (std::size_t i = 0; i < gains.size(); ++i) values_[i] += damping * (gains[i] - gains[0]);
    const auto [least, most] = std::ranges::minmax(gains);
    density_ = (least + most) / 2;
    return most - least;
  }

  int bits_;
  std::vector<Move> moves_;
  std::vector<std::size_t> first_move_{0};  ///< by pair of residues modulo 2^bits
  std::vector<double> values_;              ///< the additions to come, less those from zero
  double density_ = 0;
};

std::vector<Column> columns_between(Column low, Column high) {
  std::vector<Column> all;
  for (int y = low.y; y <= high.y; ++y) {
    for (int x = low.x; x <= high.x; ++x) all.push_back({x, y});
  }
  return all;
}

}  // namespace

LookaheadRule::LookaheadRule(std::vector<Column> points, int bits)
    : points_(std::move(points)),
      bits_(bits),
      choices_(DecisionProcess(points_, bits, 1e-12).choices(1e-9)) {
  // By Steinitz's lemma, some order of any sum of entries stays within a few times their reach.
  if (!find_endings(1, false)) {
    for (int margin = 1; !find_endings(margin, true);) ++margin;
  }
  for (Column rest : remainders()) {
    std::size_t codes = 0;
    while (!rest.is_zero()) codes += end_column(rest).size();
    longest_ = std::max(longest_, static_cast<int>(codes));
  }
}

double LookaheadRule::density(std::span<const Column> points, int bits) {
  return DecisionProcess(points, bits, 1e-5).density();
}

std::vector<Code> LookaheadRule::end_column(Column& rest) const {
  std::vector<Code> codes;
  rest = box_.take_column(rest, endings_.data(), points_, [&](Code one) { codes.push_back(one); });
  return codes;
}

std::vector<Column> LookaheadRule::remainders() const {
  const int unread = (1 << (bits_ - 1)) - 1;
  return columns_between(-reach_of(points_), reach_of(points_) + Column{unread, unread});
}

bool LookaheadRule::find_endings(int margin, bool may_stack) {
  // Additions count first. Ties go to one entry a column, and then to fewer doublings.
  using Cost = std::int64_t;
  constexpr Cost doubling = 1, stacking = Cost{1} << 16, addition = Cost{1} << 32;
  constexpr Cost never = std::numeric_limits<Cost>::max();
  const Column reach = reach_of(points_), low{-margin * reach.x, -margin * reach.y};
  const Column end = Column{1 << (bits_ - 1), 1 << (bits_ - 1)} - low;
  box_ = {low, end.x - low.x};
  endings_.assign(box_.index({low.x, end.y}), 0);

  // Dijkstra's algorithm, backwards from zero.
  std::vector<Cost> costs(endings_.size(), never);
  using Queued = std::pair<Cost, Column>;
  std::priority_queue<Queued, std::vector<Queued>, std::greater<>> queue;
  const auto offer = [&](Column rest, Cost cost, int step) {
    if (rest.x < low.x || rest.y < low.y || rest.x >= end.x || rest.y >= end.y) return;
    if (cost >= costs[box_.index(rest)]) return;
    costs[box_.index(rest)] = cost;
    endings_[box_.index(rest)] = static_cast<Code>(step);
    queue.emplace(cost, rest);
  };
  for (offer({}, 0, 0); !queue.empty();) {
    const auto [cost, rest] = queue.top();
    queue.pop();
    if (cost != costs[box_.index(rest)]) continue;
    offer(rest + rest, cost + doubling, 0);
    for (int code = 1; code <= std::ssize(points_); ++code) {
      for (const int sign : {1, -1}) {
        const Column sum = rest + column_of(sign * code, points_);
        offer(sum + rest, cost + addition + doubling, sign * code);
        if (may_stack)
          offer(sum, cost + addition + stacking, sign * (code + RemainderBox::stacked));
      }
    }
  }
  return std::ranges::none_of(remainders(),
                              [&](Column rest) { return costs[box_.index(rest)] == never; });
}

ColumnPlan LookaheadRule::plan(Arena& arena, const std::vector<Column>& held) const {
  const auto with_signs = [&](std::vector<Code> codes) {
    for (Code& code : codes) {
      const int entry = magnitude(code) % RemainderBox::stacked - 1;
      if (code != 0 && held[entry] != points_[entry]) code = static_cast<Code>(-code);
    }
    return arena.copy(codes).data();
  };
  std::vector<Column> columns;
  const auto last = static_cast<int>(held.size());
  for (int code = -last; code <= last; ++code) columns.push_back(column_of(code, held));
  const Code* const choices = with_signs(choices_);
  const Code* const endings = with_signs(endings_);
  return {
      arena.make<LookaheadRecoder>(choices, bits_, arena.copy(columns), box_, endings, longest_),
      held};
}

const LookaheadRule& lookahead_rule(const std::vector<Column>& points, int bits) {
  static std::mutex lock;
  static std::map<std::pair<std::vector<Column>, int>, LookaheadRule> known;
  const std::scoped_lock guard(lock);
  return known.try_emplace({points, bits}, points, bits).first->second;
}

}  // namespace ecbench
