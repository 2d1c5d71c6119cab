// The optimal joint recoding as a finite machine, whose states are grids less their least cost.
//
// The grids are finite in number only if carries far dearer than the cheapest are forgotten.
// Dropping them can only raise the weight, and capping their costs can only lower it. The machine
// runs both ways at once, and stands only when they agree on every step, which proves it exact.
#include <fmt/format.h>

#include <unordered_map>

#include "core/recode/plan/optimal.hpp"
#include "core/recode/views/columns.hpp"

namespace ecbench {
namespace {

constexpr std::size_t max_grids = 20'000;

struct Transition {
  int next = 0;
  int additions = 0;
};

/// By symbol. State 0 is above the top column, and state 1 is the start.
struct Machine {
  std::vector<std::array<Transition, 2 * top_mark>> transitions = {{}};
  std::vector<std::string> cheapest_carries = {"none"};
};

class CountAdditions final : public Pass {
 public:
  explicit CountAdditions(Machine machine) : Pass(From::right, 0), machine_(std::move(machine)) {}
  [[nodiscard]] State start() const override { return {1}; }
  [[nodiscard]] bool at_rest(const State& /*state*/) const override { return true; }
  int step(State& state, int symbol) const override {
    const Transition transition = machine_.transitions[state[0]][symbol];
    state[0] = transition.next;
    return transition.additions;
  }
  [[nodiscard]] std::vector<std::string> meaning(
      const State& state, int /*scalars*/,
      const std::function<std::string(int)>& /*spell*/) const override {
    return {"best carry " + machine_.cheapest_carries[state[0]]};
  }

 private:
  Machine machine_;
};

/// Nothing when a carry dearer than the cheapest by more than `slack` may still matter.
std::optional<Machine> build_machine(const OptimalRecoder& recoder, int slack) {
  const CarryGrid& grid = recoder.grid();
  std::vector<std::uint8_t> work(grid.work_bytes());
  std::string both(2 * grid.bytes(), '\0');
  auto* const dropped = reinterpret_cast<std::uint8_t*>(both.data());
  auto* const capped = dropped + grid.bytes();

  std::unordered_map<std::string, int> numbers;
  std::vector<const std::string*> states{nullptr};
  const auto forget_and_number = [&] {
    for (const Ending& ending : recoder.endings()) {
      const std::size_t i = grid.index(ending.carry());
      if (dropped[i] > slack) dropped[i] = CarryGrid::unreached;
      if (capped[i] > slack) capped[i] = static_cast<std::uint8_t>(slack + 1);
    }
    const auto [entry, added] = numbers.try_emplace(both, states.size());
    if (added) states.push_back(&entry->first);
    if (states.size() > max_grids) {
      throw ChainTooLarge(fmt::format("its chain is past the limit of {} cost vectors", max_grids));
    }
    return entry->second;
  };
  grid.start(dropped, work.data());
  grid.start(capped, work.data());
  forget_and_number();

  Machine machine;
  while (machine.transitions.size() < states.size()) {
    const auto* const from =
        reinterpret_cast<const std::uint8_t*>(states[machine.transitions.size()]->data());
    auto& transitions = machine.transitions.emplace_back();
    std::string& cheapest = machine.cheapest_carries.emplace_back();
    for (const Ending& ending : recoder.endings()) {
      if (grid.cost(from, ending.carry()) != 0) continue;
      cheapest += fmt::format("{}{}/{}", cheapest.empty() ? "" : " or ", ending.x, ending.y);
    }
    for (int bits = 0; bits < top_mark; ++bits) {
      grid.advance(from, bits, dropped, work.data());
      grid.advance(from + grid.bytes(), bits, capped, work.data());
      const int to_the_end = recoder.best_ending(dropped).second;
      if (bits != 0 && recoder.best_ending(capped).second != to_the_end) return std::nullopt;
      const int additions = grid.lower(dropped);
      if (grid.lower(capped) != additions) return std::nullopt;
      transitions[bits] = {forget_and_number(), additions};
      transitions[bits + top_mark] = {0, to_the_end};
    }
  }
  return machine;
}

class OptimalRecoding final : public ColumnRecoding {
 public:
  explicit OptimalRecoding(const std::vector<Column>& table)
      : ColumnRecoding([&](Arena& arena) { return plan_optimal(arena, table); }),
        optimal_(static_cast<const OptimalRecoder&>(recoder())) {
    for (const Ending& ending : optimal_.endings()) note_stacks(optimal_.codes_of(ending));
  }

  [[nodiscard]] int additions(const ScalarsIn& k, DigitRows& /*scratch*/) const override {
    std::vector<std::uint8_t> work(optimal_.work_bytes(0));
    return optimal_.additions(k, work.data());
  }

  [[nodiscard]] Model model() const override {
    constexpr int max_slack = 12;
    for (int slack = 1; slack <= max_slack; ++slack) {
      if (auto machine = build_machine(optimal_, slack)) {
        const Lane lane{
            {top_marking_pass(), std::make_shared<CountAdditions>(std::move(*machine))}};
        return {.lanes = {lane}, .counts_only = true, .one_addition_a_column = stacks().empty()};
      }
    }
    throw ChainTooLarge(fmt::format("its chain needs costs past the limit of {}", max_slack));
  }

 private:
  const OptimalRecoder& optimal_;
};

}  // namespace

std::unique_ptr<ColumnRecoding> optimal_recoding(const std::vector<Column>& points) {
  return std::make_unique<OptimalRecoding>(points);
}

}  // namespace ecbench
