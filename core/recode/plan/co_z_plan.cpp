#include "core/recode/plan/co_z_plan.hpp"

#include <map>
#include <optional>

#include "core/recode/plan/point_box.hpp"
#include "core/recode/plan/table_plan.hpp"

namespace ecbench {
namespace {

using Step = CoZProgram::Step;
constexpr std::int16_t none = CoZProgram::none;

/// The table, P and Q, and the points that may help: 2P, 2Q, and those on one sure way to the
/// table.
std::vector<Column> useful_points(const std::vector<Column>& table) {
  const TablePlan plan = plan_table(table, 2);
  std::vector<Column> points = plan.points;
  const auto include = [&](Column point) {
    if (code_of(point, points) == 0) points.push_back(positive(point));
  };
  for (const Recipe& recipe : plan.recipes) {
    Column point;
    for (const int step : recipe.steps) {
      include(point = point + (step == 0 ? point : column_of(step, plan.points)));
    }
  }
  include({2, 0});
  include({0, 2});
  return points;
}

/// What CoZ::table_step costs.
int products_of(const Step& step) {
  if (step.q == none) return step.p_z == none ? 6 : 8;
  const int chords = step.sum != none && step.difference != none ? 8 : 6;
  if (step.p_z == step.q_z) return chords + (step.p_z != none ? 1 : 0);
  return chords + (step.p_z != none ? 5 : 0) + (step.q_z != none ? 5 : 0);
}

/// Some steps, and the points that they leave. Here a Z goes by the first point made under it.
struct Partial {
  struct Held {
    Column value;  ///< zero until the point is made
    std::int16_t z = none;
    bool operator==(const Held&) const = default;
  };

  std::vector<Held> points;
  std::vector<Step> steps;
  int products = 0;
  int score = 0;  ///< with what each Z of the entries will add
};

/// A beam search. Partial plans compete only with those that have made as many entries and as many
/// other points, since a helper pays only later.
class Search {
 public:
  Search(const std::vector<Column>& table, bool fixed_p, int effort)
      : entries_(static_cast<int>(table.size())),
        useful_(useful_points(table)),
        numbers_(reach_of(useful_)) {
    Partial start{std::vector<Partial::Held>(useful_.size())};
    for (std::int16_t i = 0; const Column point : useful_) {
      if (point == Column{1, 0} || point == Column{0, 1} ||
          (fixed_p && i < entries_ && point.y == 0)) {
        start.points[i].value = point;
        copy_of_[i] = static_cast<std::int16_t>(start.points.size());
        start.points.emplace_back();
      } else if (i < entries_) {
        ++wanted_;
      }
      numbers_[point] = numbers_[-point] = ++i;
    }
    const auto helpers = static_cast<int>(useful_.size() - copy_of_.size()) - wanted_;
    width_ = std::max(effort / (wanted_ * (helpers + 1)), 1);
    beams_[{0, 0}] = {start};
  }

  Partial cheapest() {
    std::optional<Partial> best;
    while (!beams_.empty()) {
      const auto beam = beams_.extract(beams_.begin());
      for (const Partial& partial : beam.mapped()) {
        if (beam.key().first < wanted_) {
          extend(partial, beam.key());
        } else if (!best || partial.score < best->score) {
          best = partial;
        }
      }
    }
    return *best;
  }

  [[nodiscard]] std::int16_t number_of(Column point) {
    return static_cast<std::int16_t>(numbers_.holds(point) ? numbers_[point] - 1 : none);
  }

 private:
  using Made = std::pair<int, int>;  ///< entries, and other points

  void extend(const Partial& from, Made made) {
    const auto if_new = [&](Column point) {
      const std::int16_t number = number_of(point);
      return number != none && from.points[number].value.is_zero() ? number : none;
    };
    const auto count = static_cast<std::int16_t>(from.points.size());
    for (std::int16_t p = 0; p < count; ++p) {
      const auto [first, p_z] = from.points[p];
      if (first.is_zero()) continue;
      // An affine point stays as it is, and its copy takes the new Z.
      const std::int16_t again = p_z == none ? copy_of_[p] : p;
      offer(from, made, {p, p_z, none, none, if_new(first + first), none, again});
      for (std::int16_t q = 0; q < count; ++q) {
        const auto [second, q_z] = from.points[q];
        if (second.is_zero() || second == first || second == -first) continue;
        const std::int16_t sum = if_new(first + second), difference = if_new(first - second);
        offer(from, made, {p, p_z, q, q_z, sum, difference, again});
        if (sum == none || difference == none) continue;
        if (difference >= entries_) offer(from, made, {p, p_z, q, q_z, sum, none, again});
        if (sum >= entries_) offer(from, made, {p, p_z, q, q_z, none, difference, again});
      }
    }
  }

  void offer(const Partial& from, Made made, Step step) {
    if (step.sum == none && step.difference == none) return;
    step.z = step.sum != none ? step.sum : step.difference;
    next_.points = from.points;
    const Column p = from.points[step.p].value;
    const Column q = step.q != none ? from.points[step.q].value : p;
    next_.points[step.again] = {p, step.z};
    for (const auto& [number, value] : {std::pair(step.sum, p + q), {step.difference, p - q}}) {
      if (number == none) continue;
      next_.points[number] = {value, step.z};
      ++(number < entries_ ? made.first : made.second);
    }
    next_.products = from.products + products_of(step);
    next_.score = next_.products + 5 * distinct_zs(next_);

    std::vector<Partial>& beam = beams_[made];
    if (std::ssize(beam) == width_ && beam.back().score <= next_.score) return;
    if (const auto same = std::ranges::find(beam, next_.points, &Partial::points);
        same != beam.end()) {
      if (same->score <= next_.score) return;
      beam.erase(same);
    }
    next_.steps = from.steps;
    next_.steps.push_back(step);
    beam.insert(std::ranges::upper_bound(beam, next_.score, {}, &Partial::score), next_);
    if (std::ssize(beam) > width_) beam.pop_back();
  }

  int distinct_zs(const Partial& partial) {
    seen_.assign(useful_.size(), 0);
    int count = 0;
    for (int i = 0; i < entries_; ++i) {
      const int z = partial.points[i].z;
      if (z != none && std::exchange(seen_[z], 1) == 0) ++count;
    }
    return count;
  }

  int entries_;
  int wanted_ = 0;
  int width_;
  std::vector<Column> useful_;
  PointBox<std::int16_t> numbers_;  ///< from 1
  std::map<std::int16_t, std::int16_t> copy_of_;
  std::map<Made, std::vector<Partial>> beams_;  ///< each best first
  Partial next_;
  std::vector<char> seen_;
};

/// Numbers things in the order in which they are first asked for.
class Numbering {
 public:
  std::int16_t operator()(int old) {
    return old == none ? none : numbers_.try_emplace(old, size()).first->second;
  }
  [[nodiscard]] std::int16_t size() const { return static_cast<std::int16_t>(numbers_.size()); }

 private:
  std::map<int, std::int16_t> numbers_;
};

}  // namespace

int CoZPlan::operations() const {
  int count = 0;
  for (const Step& step : steps) count += step.sum != none && step.difference != none ? 2 : 1;
  return count;
}

std::vector<Column> CoZPlan::held() const {
  std::vector<Column> points;
  for (const CoZProgram::Entry& entry : entries) points.push_back({entry.x, entry.y});
  return points;
}

CoZProgram CoZPlan::program(Arena& arena) const {
  CoZProgram whole = sizes;
  whole.steps = arena.copy(steps);
  whole.entries = arena.copy(entries);
  return whole;
}

CoZPlan plan_co_z(const std::vector<Column>& table, bool fixed_p, int effort) {
  Search search(table, fixed_p, effort);
  Partial found = search.cheapest();

  // No point moves to a new Z unless it is needed there.
  std::vector<bool> needed(found.points.size());
  std::fill_n(needed.begin(), table.size(), true);
  for (auto step = found.steps.rbegin(); step != found.steps.rend(); ++step) {
    const bool moves = needed[step->again];
    needed[step->again] = false;
    if (!moves) step->again = none;
    needed[step->p] = true;
    if (step->q != none) needed[step->q] = true;
  }

  CoZPlan plan{.products = found.score - 3};
  Numbering point, z;
  for (int i = 0; i < std::ssize(table); ++i) {
    const Partial::Held held = found.points[point(i)];
    plan.entries.push_back({static_cast<std::int8_t>(held.value.x),
                            static_cast<std::int8_t>(held.value.y), z(held.z)});
    if (held.z != none) plan.products += 2;
  }
  plan.sizes.last_zs = z.size();
  plan.sizes.inputs = {point(search.number_of({1, 0})), point(search.number_of({0, 1}))};
  for (const Step& step : found.steps) {
    plan.steps.push_back({point(step.p), z(step.p_z), point(step.q), z(step.q_z), point(step.sum),
                          point(step.difference), point(step.again), z(step.z)});
  }
  plan.sizes.points = point.size();
  plan.sizes.zs = z.size();
  return plan;
}

}  // namespace ecbench
