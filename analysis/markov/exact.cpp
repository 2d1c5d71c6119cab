#include "analysis/markov/exact.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "core/base/errors.hpp"
#include "core/base/names.hpp"

namespace ecbench::markov {

namespace {

Automaton weight_automaton(const Model& model, int scalars, bool joint, bool exact_length,
                           bool named = false) {
  if (joint && !model.one_addition_a_column) {
    throw NoChain("its chain counts additions, and a column above the top bit may hold several");
  }
  const auto weight = [&](std::size_t lane, int symbol) {
    if (model.counts_only) return symbol;
    const int additions = model.lanes[lane].additions(symbol);
    return joint ? std::min(additions, 1) : additions;
  };
  const auto combine = [joint](int a, int b) { return joint ? a | b : a + b; };
  return build_automaton(model, scalars, exact_length, {weight, combine, joint, named});
}

}  // namespace

Automaton weight_automaton(const Recoding& recoding, bool joint, bool exact_length) {
  return weight_automaton(recoding.model(), recoding.scalars(), joint, exact_length);
}

Model long_run_model(const Recoding& recoding) {
  const std::optional<Model> smaller = recoding.long_run_model();
  return smaller ? *smaller : recoding.model();
}

Chain weight_chain(const Recoding& recoding, bool joint, bool named) {
  const int scalars = recoding.scalars();
  return {weight_automaton(long_run_model(recoding), scalars, joint, false, named), scalars};
}

bool Pattern::Digit::matches(int digit) const {
  return kind == Kind::any || (kind == Kind::non_zero ? digit != 0 : digit == value);
}

std::vector<Pattern::Digit> Pattern::parse_row(std::string_view text) {
  constexpr std::string_view separators = " ,";
  const bool separated = text.find_first_of(separators) != std::string_view::npos;
  std::vector<Digit> row;
  while (!text.empty()) {
    std::size_t length = 1;
    if (text[0] == '*' || text[0] == '?') {
      row.push_back({text[0] == '*' ? Digit::Kind::non_zero : Digit::Kind::any});
    } else if (separators.find(text[0]) == std::string_view::npos) {
      const std::string_view rest = separated ? text : text.substr(0, text[0] == '-' ? 2 : 1);
      Digit& digit = row.emplace_back(Digit{Digit::Kind::exactly});
      const auto [end, error] =
          std::from_chars(rest.data(), rest.data() + rest.size(), digit.value);
      if (error != std::errc{}) return {};
      length = end - rest.data();
    }
    text.remove_prefix(length);
  }
  return row;
}

Pattern::Pattern(std::string_view text, int scalars) {
  const auto refuse = [&](const std::string& cause) {
    throw InputError(fmt::format("the pattern {} {}", in_quotes(text), cause));
  };
  const std::size_t slash = text.find('/');
  rows_.push_back(parse_row(text.substr(0, slash)));
  if (slash != std::string_view::npos) rows_.push_back(parse_row(text.substr(slash + 1)));
  if (rows_.front().empty() || rows_.back().empty()) {
    refuse("is not a string of digits, * and ?, such as 10-1 or *0/0*");
  }
  if (std::ssize(rows_) != scalars) {
    refuse(scalars == 1 ? "has two rows, but the algorithm has one scalar"
                        : "needs a row for each of the two scalars, parted by /");
  }
  if (rows_.front().size() != rows_.back().size()) refuse("has rows of different lengths");
  if (rows_[0].size() > max_columns) {
    refuse(fmt::format("is past the limit of {} columns", max_columns));
  }
}

int Pattern::matches(std::size_t row, int digit) const {
  int mask = 0;
  for (std::size_t i = 0; i < rows_[row].size(); ++i) {
    if (rows_[row][i].matches(digit)) mask |= 1 << i;
  }
  return mask;
}

Pattern::Probabilities Pattern::probabilities(const Model& model) const {
  if (model.counts_only) throw NoChain("its chain knows the weight, but not the digits");
  constexpr int is_step = 1 << max_columns;
  const auto label = [&](std::size_t lane, int symbol) {
    const Column digits = model.lanes[lane].digits(symbol);
    int mask = matches(lane, digits.x);
    if (model.lanes.size() < rows_.size()) mask &= matches(1, digits.y);
    return symbol == covered_symbol ? mask : mask | is_step;
  };
  const int scalars = static_cast<int>(rows_.size());
  const Chain chain(build_automaton(model, scalars, false, {label, std::bit_and<>()}), scalars);

  std::vector<int> masks;
  for (std::size_t i = 0; i < rows_[0].size(); ++i) masks.push_back(1 << i);
  if (chain.from() == From::right) std::ranges::reverse(masks);
  Probabilities found{chain.probability(masks)};
  if (const Fraction steps = chain.probability({is_step}); masks.size() == 1 && steps != 1) {
    found.among_steps = chain.probability({is_step | 1}) / steps;
  }
  return found;
}

}  // namespace ecbench::markov
