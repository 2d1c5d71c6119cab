#include "core/trace/causes.hpp"

#include <algorithm>
#include <numeric>
#include <set>

namespace ecbench {
namespace {

using Id = Ledger::Id;
using Causes = std::optional<std::vector<DigitCause>>;

/// How a sum that the main loop builds goes into the answer.
struct Share {
  int shifts;
  Integer factor;
};

class Reader {
 public:
  Reader(const Ledger& ledger, const Recoding* recoding, const DigitRows& rows)
      : ledger_(ledger), recoding_(recoding), rows_(rows), shares_(ledger.values.size()) {
    shares_[ledger.result] = {0, 1};
    for (Id id = ledger.result; id > Ledger::neutral; --id) {
      if (!shares_[id]) continue;
      const Ledger::Recipe& recipe = ledger.values[id].recipe;
      pass_back(id, recipe.from, recipe.shifts ? 1 : 0, recipe.factor);
      if (ledger.values[recipe.addend].accumulated) pass_back(id, recipe.addend, 0, recipe.sign);
    }
    for (std::size_t i = 0; i < ledger.operations.size(); ++i) {
      if (ledger.operations[i].in_main_loop) loop_.push_back(i);
    }
  }

  /// Horner's rule: a step's position is the number of doublings, or the like, that follow it.
  [[nodiscard]] Causes from_the_left() const {
    std::set<int> added, wanted;
    for (int position = 0; position < length(); ++position) {
      if (!is_zero(column(position).digits)) wanted.insert(position);
    }
    std::vector<DigitCause> causes = blank();
    std::optional<int> position;  // a step whose result is thrown away keeps the last one's
    for (const std::size_t i : loop_) {
      if (share(i)) position = share(i)->shifts;
      if (adds_entry(i)) added.insert(*position);
      if (position) causes[i] = column(*position);
    }
    return added == wanted && !rows_.empty() ? Causes(causes) : std::nullopt;
  }

  /// Montgomery's ladder adds its two points and doubles one: the greater for a 1. The bits come
  /// from the run, since a ladder may work on k + n.
  [[nodiscard]] Causes on_a_ladder() const {
    std::vector<DigitCause> causes = blank();
    std::map<std::ptrdiff_t, int> positions;  // by term
    bool climbs = false;
    for (std::size_t at = loop_.size(); at-- > 1;) {
      const std::size_t i = loop_[at - 1], j = loop_[at];
      const Ledger::Value &sum = value(i), &twice = value(j);
      const Id rung = twice.recipe.from;
      const bool shared = rung == sum.recipe.from || rung == sum.recipe.addend;
      if (twice.recipe.factor != 2 || sum.recipe.shifts || !shared) continue;
      const Integer gap = total(twice.combination) - total(sum.combination);
      if (abs(gap) != 1) continue;
      const auto term = std::ranges::mismatch(sum.combination, twice.combination).in1;
      causes[i] = causes[j] = {{gap > 0 ? 1 : 0}, positions[term - sum.combination.begin()]++};
      climbs = climbs || ledger_.values[rung].accumulated;
    }
    // Other methods make such a pair by chance. Here only the additions that join terms have none.
    const auto unpaired = std::ranges::count_if(loop_, [&](std::size_t i) {
      return ledger_.operations[i].name == "add" && !causes[i].position;
    });
    return climbs && std::cmp_less(unpaired, positions.size()) ? Causes(causes) : std::nullopt;
  }

  /// For one scalar: what an entry comes to in the answer is one digit, in its place.
  [[nodiscard]] Causes by_value() const {
    if (rows_.size() != 1 || recoding_ == nullptr) return {};
    std::vector<DigitCause> causes = blank();
    Integer covered;
    DigitRows alone;
    for (const std::size_t i : loop_) {
      if (!adds_entry(i)) {
        // From the right, the doublings run up the positions.
        const bool power = value(i).recipe.factor == 2 && !value(i).accumulated && !share(i);
        if (power) causes[i] = column(bit_length(total(value(i).combination)) - 1);
        continue;
      }
      const Integer part = total(addend(i)) * share(i)->factor;
      if (bit_length(part) > ledger_.curve.order_bits + 1) return {};
      recoding_->digits(
          recoding_->needs_curve() ? ledger_.curve.reduce(abs(part)) : to_scalar(abs(part)), alone);
      const auto lowest = std::ranges::find_if(alone[0], [](int digit) { return digit != 0; });
      causes[i] = column(static_cast<int>(lowest - alone[0].begin()));
      const bool one_window = lowest != alone[0].end() && alone[0].end() - lowest <= 33;
      if (!one_window || is_zero(causes[i].digits)) return {};
      covered += part;
    }
    const bool every_digit =
        std::cmp_greater_equal(std::ranges::count_if(loop_, [&](auto i) { return adds_entry(i); }),
                               recoding_->weight(rows_).additions);
    const bool whole = covered == total(ledger_.values[ledger_.result].combination);
    return every_digit && whole ? Causes(causes) : std::nullopt;
  }

  /// Joye's ladder doubles and adds for each bit, from the right.
  [[nodiscard]] Causes in_turn() const {
    std::vector<DigitCause> causes = blank();
    bool crosses = false;
    for (const std::size_t i : loop_) {
      const Ledger::Recipe& recipe = value(i).recipe;
      if (recipe.addend == Ledger::neutral && !recipe.shifts) continue;
      crosses = crosses || ledger_.values[recipe.addend].accumulated;
      if (recipe.factor == 2 && recipe.addend == Ledger::neutral) continue;
      // The two points add up to 2^(position + 1) after the step.
      const Integer both = total(value(i).combination) + total(addend(i));
      if (both == 2 && recipe.from == Ledger::neutral && i == loop_[0]) continue;
      if (both < 2 || mpz_popcount(both.get_mpz_t()) != 1) return {};
      causes[i] = column(bit_length(both) - 2);
      if (i > 0 && ledger_.operations[i - 1].value == recipe.from) causes[i - 1] = causes[i];
    }
    return crosses && rows_.size() == 1 ? Causes(causes) : std::nullopt;
  }

  /// In any case, the multiples that are taken from the table are the digits of some expansion.
  [[nodiscard]] std::vector<DigitCause> by_entry() const {
    std::vector<DigitCause> causes = blank();
    for (const std::size_t i : loop_) {
      if (!adds_entry(i)) continue;
      const Combination entry = addend(i);
      for (std::size_t j = 0; j < entry.size(); ++j) {
        if (j % 2 == 0 || entry[j] != 0) causes[i].digits.push_back(entry[j]);
      }
    }
    return causes;
  }

 private:
  void pass_back(Id from, Id to, int shifts, const Integer& factor) {
    if (!shares_[to]) shares_[to] = {shares_[from]->shifts + shifts, 0};
    shares_[to]->factor += shares_[from]->factor * factor;
    if (abs(factor) > 3) shares_[to]->factor %= ledger_.curve.n;
  }

  static Integer total(const Combination& combination) {
    return std::accumulate(combination.begin(), combination.end(), Integer());
  }

  [[nodiscard]] std::vector<DigitCause> blank() const {
    return std::vector<DigitCause>(ledger_.operations.size());
  }
  [[nodiscard]] const Ledger::Value& value(std::size_t operation) const {
    return ledger_.values[ledger_.operations[operation].value];
  }
  [[nodiscard]] const std::optional<Share>& share(std::size_t operation) const {
    return shares_[ledger_.operations[operation].value];
  }
  [[nodiscard]] Combination addend(std::size_t operation) const {
    Combination added = ledger_.values[value(operation).recipe.addend].combination;
    for (Integer& multiple : added) multiple *= value(operation).recipe.sign;
    return added;
  }
  /// Whether it adds to the answer a point that no earlier digit went into.
  [[nodiscard]] bool adds_entry(std::size_t operation) const {
    const Ledger::Value& added = ledger_.values[value(operation).recipe.addend];
    return share(operation) && !added.accumulated && !is_zero(added.combination);
  }

  [[nodiscard]] int length() const { return rows_.empty() ? 0 : static_cast<int>(rows_[0].size()); }
  [[nodiscard]] DigitCause column(int position) const {
    DigitCause cause{.position = position};
    for (const auto& row : rows_) {
      cause.digits.emplace_back(position >= 0 && position < length() ? row[position] : 0);
    }
    return cause;
  }

  const Ledger& ledger_;
  const Recoding* recoding_;
  const DigitRows& rows_;
  std::vector<std::optional<Share>> shares_;
  std::vector<std::size_t> loop_;  ///< the operations of the main loop
};

}  // namespace

std::vector<DigitCause> causes_of(const Ledger& ledger, const Recoding* recoding,
                                  const DigitRows& rows) {
  const Reader reader(ledger, recoding, rows);
  for (const auto way :
       {&Reader::on_a_ladder, &Reader::from_the_left, &Reader::by_value, &Reader::in_turn}) {
    if (Causes causes = (reader.*way)()) return std::move(*causes);
  }
  return reader.by_entry();
}

}  // namespace ecbench
