#include "core/recode/model.hpp"

#include <algorithm>

namespace ecbench {
namespace {

/// Its state is the memory, the number of final columns that have yet to leave, and the columns.
class WindowPass final : public Pass {
 public:
  WindowPass(From side, int width, Rewrite rewrite, int first_memory)
      : Pass(side, width - 1), rewrite_(std::move(rewrite)), first_memory_(first_memory) {}

  [[nodiscard]] State start() const override {
    State state(header + delay);
    state[memory] = first_memory_;
    // Zeros may be read above the top column, but there is no column below the lowest.
    state[finished] = from == From::right ? delay : 0;
    return state;
  }

  int step(State& state, int symbol) const override {
    state.insert(from == From::right ? state.end() : state.begin() + header, symbol);
    if (state[finished] == 0) {
      state[finished] = rewrite_(std::span(state).subspan(header), state[memory]);
    }
    --state[finished];
    const auto leaving = from == From::right ? state.begin() + header : state.end() - 1;
    const int written = *leaving;
    state.erase(leaving);
    return written;
  }

  [[nodiscard]] bool at_rest(const State& state) const override {
    return state[memory] == 0 &&
           std::all_of(state.begin() + header, state.end(), [](int symbol) { return symbol == 0; });
  }

  void blur_waiting(State& state, const std::function<int(int)>& blur) const override {
    const std::span columns = std::span(state).subspan(header);
    const int count = state[finished];
    for (int& symbol : from == From::right ? columns.first(count) : columns.last(count)) {
      symbol = blur(symbol);
    }
  }

  [[nodiscard]] std::vector<std::string> meaning(
      const State& state, int scalars,
      const std::function<std::string(int)>& spell) const override {
    std::vector<std::string> seen{", seen "}, decided{", decided "};
    for (int i = delay - 1; i >= 0; --i) {
      const int symbol = state[header + i];
      if (from == From::right ? i < state[finished] : i >= delay - state[finished]) {
        decided.emplace_back(symbol == 0 || symbol == covered_symbol ? "0" : "*");
      } else {
        if (scalars > 1 && seen.size() > 1) seen.emplace_back(" ");
        seen.push_back(spell(symbol));
      }
    }
    std::vector<std::string> pieces{"carry ", std::to_string(state[memory])};
    for (const auto* part : {&seen, &decided}) {
      if (part->size() > 1) pieces.insert(pieces.end(), part->begin(), part->end());
    }
    return pieces;
  }

 private:
  static constexpr int memory = 0;
  static constexpr int finished = 1;
  static constexpr int header = 2;

  Rewrite rewrite_;
  int first_memory_;
};

/// Its state is what is left of the bits read so far, and how many of the first `delay` are in.
class ResiduePass final : public Pass {
 public:
  ResiduePass(int bits, std::function<ResidueChoice(Column)> rule)
      : Pass(From::right, bits - 1), rule_(std::move(rule)) {}

  [[nodiscard]] State start() const override { return {0, 0, 0}; }

  int step(State& state, int symbol) const override {
    const int filled = state[2];
    const Column left{state[0] + ((symbol & 1) << filled), state[1] + ((symbol >> 1) << filled)};
    if (filled < delay) {
      state = {left.x, left.y, filled + 1};
      return 0;
    }
    const int mask = (2 << delay) - 1;
    const ResidueChoice choice = rule_({left.x & mask, left.y & mask});
    const Column even = left - choice.digits;
    state = {even.x / 2, even.y / 2, filled};
    return choice.symbol;
  }

  [[nodiscard]] bool at_rest(const State& state) const override {
    return state[0] == 0 && state[1] == 0;
  }

  /// The carry has been added to the bits that wait, and is what leaves their top.
  [[nodiscard]] std::vector<std::string> meaning(
      const State& state, int scalars,
      const std::function<std::string(int)>& /*spell*/) const override {
    std::vector<std::string> pieces{"carry "}, bits{", bits "};
    for (int row = 0; row < scalars; ++row) {
      const int left = state[row] << (delay - state[2]);
      if (row > 0) pieces.push_back(bits.emplace_back("/"));
      pieces.push_back(std::to_string(left >> delay));
      for (int i = delay - 1; i >= 0; --i) bits.push_back(std::to_string(left >> i & 1));
    }
    if (delay > 0) pieces.insert(pieces.end(), bits.begin(), bits.end());
    return pieces;
  }

 private:
  std::function<ResidueChoice(Column)> rule_;
};

class MarkTop final : public Pass {
 public:
  MarkTop() : Pass(From::left, 0) {}
  [[nodiscard]] State start() const override { return {0}; }
  [[nodiscard]] bool at_rest(const State& /*state*/) const override { return true; }
  int step(State& state, int symbol) const override {
    if (state[0] != 0 || symbol == 0) return symbol;
    state[0] = 1;
    return symbol + top_mark;
  }
  [[nodiscard]] std::vector<std::string> meaning(
      const State& /*state*/, int /*scalars*/,
      const std::function<std::string(int)>& /*spell*/) const override {
    return {};
  }
};

}  // namespace

PassPtr top_marking_pass() { return std::make_shared<MarkTop>(); }

std::vector<std::string> Pass::meaning(const State& state, int /*scalars*/,
                                       const std::function<std::string(int)>& /*spell*/) const {
  std::vector<std::string> pieces{"memory"};
  for (const int number : state) pieces.insert(pieces.end(), {" ", std::to_string(number)});
  return pieces;
}

PassPtr window_pass(From from, int width, Rewrite rewrite, int first_memory) {
  return std::make_shared<WindowPass>(from, width, std::move(rewrite), first_memory);
}

PassPtr residue_pass(int bits, std::function<ResidueChoice(Column)> rule) {
  return std::make_shared<ResiduePass>(bits, std::move(rule));
}

Column Lane::digits(int symbol) const {
  if (symbol == covered_symbol) return {};
  return points.empty() ? Column{symbol, 0} : column_of(symbol, points);
}

int Lane::additions(int symbol) const {
  if (digits(symbol).is_zero()) return 0;
  return additions_of_points.empty() ? 1 : additions_of_points[magnitude(symbol) - 1];
}

int code_of(Column column, std::span<const Column> points) {
  for (int code = 1; const Column point : points) {
    if (point == column) return code;
    if (point == -column) return -code;
    ++code;
  }
  return 0;
}

}  // namespace ecbench
