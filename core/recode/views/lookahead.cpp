// A look-ahead rule as finite-state passes.
#include "core/recode/plan/lookahead.hpp"
#include "core/recode/views/columns.hpp"

namespace ecbench {
namespace {

/// What is left of a pair of remainders when it has gained a column of bits at `position`.
Column with_bits(const Pass::State& state, int bits, int position) {
  return {state[0] + ((bits & 1) << position), state[1] + ((bits >> 1 & 1) << position)};
}

/// Makes `rest` what is left after the rule's choice, and returns that.
int follow_rule(const LookaheadRule& rule, Column& rest) {
  const int code = rule.choice(rest);
  const Column even = rest - column_of(code, rule.points());
  rest = {even.x / 2, even.y / 2};
  return code;
}

/// Its state is the remainders modulo 2^(bits - 1), which is all that the rule ever reads.
class LongRunPass final : public Pass {
 public:
  explicit LongRunPass(const LookaheadRule& rule) : Pass(From::right, 0), rule_(rule) {}

  [[nodiscard]] State start() const override { return {0, 0}; }
  [[nodiscard]] bool at_rest(const State& /*state*/) const override { return true; }

  int step(State& state, int symbol) const override {
    Column rest = with_bits(state, symbol, rule_.bits() - 1);
    const int code = follow_rule(rule_, rest), mask = (1 << (rule_.bits() - 1)) - 1;
    state = {rest.x & mask, rest.y & mask};
    return code;
  }

  [[nodiscard]] std::vector<std::string> meaning(
      const State& state, int /*scalars*/,
      const std::function<std::string(int)>& /*spell*/) const override {
    std::vector<std::string> pieces;
    for (const int rest : state) {
      pieces.emplace_back(pieces.empty() ? "bits with carry " : "/");
      for (int i = rule_.bits() - 2; i >= 0; --i) pieces.push_back(std::to_string(rest >> i & 1));
    }
    return pieces;
  }

 private:
  const LookaheadRule& rule_;
};

/// Its state is what is left of the bits read so far, how many of the first `delay` are in, and
/// whether the top column was among them. `columns` are those that the symbols stand for.
class WholePass final : public Pass {
 public:
  WholePass(const LookaheadRule& rule, std::vector<Column> columns)
      : Pass(From::right, rule.bits() - 1), rule_(rule), columns_(std::move(columns)) {}

  [[nodiscard]] State start() const override { return {0, 0, 0, 0}; }
  [[nodiscard]] bool at_rest(const State& state) const override {
    return state[0] == 0 && state[1] == 0;
  }

  int step(State& state, int symbol) const override {
    const int filled = state[2], past_top = state[3];
    Column rest = with_bits(state, symbol, filled);
    const int written = filled < delay ? 0 : past_top != 0 ? end(rest) : follow_rule(rule_, rest);
    state = {rest.x, rest.y, std::min(filled + 1, delay), past_top | symbol / top_mark};
    return written;
  }

 private:
  int end(Column& rest) const {
    const Column before = rest;
    const std::vector<Code> codes = rule_.end_column(rest);
    if (codes.size() == 1) return codes[0];
    const auto stack = std::ranges::find(columns_, before - rest - rest);
    return static_cast<int>(stack - columns_.begin()) + 1;
  }

  const LookaheadRule& rule_;
  std::vector<Column> columns_;
};

class LookaheadRecoding final : public ColumnRecoding {
 public:
  explicit LookaheadRecoding(const LookaheadRule& rule)
      : ColumnRecoding([&](Arena& arena) { return rule.plan(arena, rule.points()); }), rule_(rule) {
    for (Column rest : rule.remainders()) {
      while (!rest.is_zero()) note_stacks(rule.end_column(rest));
    }
  }

  [[nodiscard]] int additions(const ScalarsIn& k, DigitRows& /*scratch*/) const override {
    std::vector<Code> codes(recoder().max_codes(joint_length(k[0], k[1])));
    const Code* const end = codes.data() + recoder().recode(k, codes.data(), nullptr);
    int count = 0;
    for (const Code* code = codes.data(); code != end; ++code) {
      count += *code != 0 && *code != same_column ? 1 : 0;
    }
    return count;
  }

  [[nodiscard]] Model model() const override {
    Lane lane{.points = points(), .additions_of_points = std::vector(points().size(), 1)};
    for (const auto& [column, additions] : stacks()) {
      lane.points.push_back(column);
      lane.additions_of_points.push_back(additions);
    }
    lane.passes = {top_marking_pass(), std::make_shared<WholePass>(rule_, lane.points)};
    return {{lane}};
  }

  [[nodiscard]] std::optional<Model> long_run_model() const override {
    return Model{{{{std::make_shared<LongRunPass>(rule_)}, points()}}};
  }

 private:
  const LookaheadRule& rule_;
};

}  // namespace

std::unique_ptr<ColumnRecoding> lookahead_recoding(const std::vector<Column>& points, int bits) {
  return std::make_unique<LookaheadRecoding>(lookahead_rule(points, bits));
}

}  // namespace ecbench
