#include "core/recode/plan/digit_rule.hpp"

#include <fmt/format.h>

#include <map>

#include "core/base/errors.hpp"
#include "core/base/integer.hpp"
#include "core/kernel/recode/binary.hpp"
#include "core/recode/plan/point_box.hpp"

namespace ecbench {
namespace {

template <class Number>
std::string spell(int scalars, const Number& x, const Number& y) {
  return scalars == 1 ? fmt::format("{}", x) : fmt::format("({}, {})", x, y);
}

/// Scalars of `length` bits that leave a pass in some state.
struct Witness {
  Pass::State state;
  Integer k;
  Integer l;
  int length = 0;
};

/// Every state that some scalars lead to, shortest scalars first.
std::vector<Witness> reachable_states(const Pass& pass, int scalars) {
  std::vector<Witness> found{{pass.start()}};
  std::map<Pass::State, bool> seen{{pass.start(), true}};
  for (std::size_t i = 0; i < found.size(); ++i) {
    for (int symbol = 0; symbol < 1 << scalars; ++symbol) {
      Witness next = found[i];
      pass.step(next.state, symbol);
      if (!seen.emplace(next.state, true).second) continue;
      next.k += Integer(symbol & 1) << next.length;
      next.l += Integer(symbol >> 1) << next.length++;
      found.push_back(std::move(next));
    }
  }
  return found;
}

int jsf_digit(int own, int other) {
  const int digit = wnaf_digit(own, 2);
  return (own == 3 || own == 5) && other % 4 == 2 ? -digit : digit;
}

std::vector<Column> sums_and_difference() { return {{1, 0}, {0, 1}, {1, 1}, {1, -1}}; }

}  // namespace

std::string column_text(Column column, int scalars) { return spell(scalars, column.x, column.y); }

Code enter_column(Column column, std::vector<Column>& points) {
  if (!column.is_zero() && code_of(column, points) == 0) {
    if (points.size() == max_table_entries) {
      throw InputError(fmt::format("the digits need more than {} points", max_table_entries));
    }
    points.push_back(positive(column));
  }
  return static_cast<Code>(code_of(column, points));
}

DigitRule::DigitRule(int scalars, int bits, const std::function<Column(Column)>& rule,
                     std::vector<Column> points)
    : scalars_(scalars), bits_(bits), points_(std::move(points)) {
  const int modulus = 1 << bits;
  for (int y = 0; y < (scalars == 2 ? modulus : 1); ++y) {
    for (int x = 0; x < modulus; ++x) add_entry({x, y}, rule({x, y}));
  }
  ending_ = longest_ending();
}

void DigitRule::check_entry(int scalars, Column residues, Column digits) {
  const auto refuse = [&](const char* cause) {
    throw InputError(fmt::format("residue {} has the digit {}: {}", column_text(residues, scalars),
                                 column_text(digits, scalars), cause));
  };
  if ((residues.x - digits.x) % 2 != 0 || (residues.y - digits.y) % 2 != 0) {
    refuse("an odd number is left to halve, so the digits would not rebuild the scalar");
  }
  if (residues.is_zero() && !digits.is_zero()) refuse("the rule would not terminate on zeros");
}

void DigitRule::add_entry(Column residues, Column digits) {
  check_entry(scalars_, residues, digits);
  entries_.push_back({static_cast<std::int8_t>(digits.x), static_cast<std::int8_t>(digits.y),
                      enter_column(digits, points_)});
}

int DigitRule::longest_ending() const {
  constexpr int on_the_way = -1;
  const PassPtr pass = model().lanes[0].passes[0];
  std::map<Pass::State, int> columns_left;
  int longest = 0;
  for (const Witness& witness : reachable_states(*pass, scalars_)) {
    std::vector<Pass::State> way;
    Pass::State state = witness.state;
    while (!pass->at_rest(state) && columns_left.emplace(state, on_the_way).second) {
      way.push_back(state);
      pass->step(state, 0);
    }
    int left = pass->at_rest(state) ? 0 : columns_left[state];
    if (left == on_the_way) {
      throw InputError(
          fmt::format("the rule does not terminate: on {} it comes back to {} for ever",
                      spell(scalars_, witness.k.get_str(), witness.l.get_str()),
                      spell(scalars_, state[0], state[1])));
    }
    for (; !way.empty(); way.pop_back()) columns_left[way.back()] = ++left;
    longest = std::max(longest, left);
  }
  return longest;
}

DigitRule DigitRule::with_points(std::vector<Column> points) const {
  DigitRule changed = *this;
  if (points == points_) return changed;
  for (RuleEntry& entry : changed.entries_)
    entry.code = static_cast<Code>(code_of({entry.x, entry.y}, points));
  changed.points_ = std::move(points);
  return changed;
}

Model DigitRule::model() const {
  const auto choose = [entries = entries_, shift = bits_](Column residues) {
    const RuleEntry entry = entries[residues.x | residues.y << shift];
    return ResidueChoice{{entry.x, entry.y}, entry.code};
  };
  return {{{{residue_pass(bits_, choose)}, points_}}};
}

const DigitRule& joint_binary_rule() {
  static const DigitRule rule(2, 1, [](Column bits) { return bits; });
  return rule;
}

const DigitRule& joint_naf_rule() {
  const auto digits = [](Column r) { return Column{wnaf_digit(r.x, 2), wnaf_digit(r.y, 2)}; };
  static const DigitRule rule(2, 2, digits, sums_and_difference());
  return rule;
}

const DigitRule& jsf_rule() {
  const auto digits = [](Column r) { return Column{jsf_digit(r.x, r.y), jsf_digit(r.y, r.x)}; };
  static const DigitRule rule(2, 3, digits, sums_and_difference());
  return rule;
}

}  // namespace ecbench
