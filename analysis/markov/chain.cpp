#include "analysis/markov/chain.hpp"

#include <algorithm>
#include <optional>

namespace ecbench::markov {
namespace {

std::vector<bool> reachable(const std::vector<std::vector<Edge>>& edges, int start) {
  std::vector<bool> seen(edges.size());
  seen[start] = true;
  for (std::vector<int> open{start}; !open.empty();) {
    const int state = open.back();
    open.pop_back();
    for (const Edge& edge : edges[state]) {
      if (edge.padding || seen[edge.to]) continue;
      seen[edge.to] = true;
      open.push_back(edge.to);
    }
  }
  return seen;
}

/// The strongly connected parts that have a cycle, each without initial or final states.
std::vector<Automaton> cyclic_parts(const Automaton& automaton) {
  const auto forward = automaton.edges_by_state();
  const auto backward = reversed(automaton).edges_by_state();
  std::vector<Automaton> parts;
  std::vector<bool> placed(automaton.size());
  for (int start = 0; start < automaton.size(); ++start) {
    if (placed[start]) continue;
    const std::vector<bool> ahead = reachable(forward, start);
    const std::vector<bool> behind = reachable(backward, start);
    Automaton part{automaton.from};
    std::vector<int> number(automaton.size(), -1);
    for (int state = 0; state < automaton.size(); ++state) {
      if (!ahead[state] || !behind[state]) continue;
      placed[state] = true;
      number[state] = part.add_state();
      if (!automaton.meanings.empty()) part.meanings.push_back(automaton.meanings[state]);
    }
    for (const Edge& edge : automaton.edges) {
      if (edge.padding || number[edge.from] < 0 || number[edge.to] < 0) continue;
      part.edges.push_back({number[edge.from], number[edge.to], edge.label, false, edge.count});
    }
    if (!part.edges.empty()) parts.push_back(merged(std::move(part)));
  }
  return parts;
}

/// The part's transitions, if its paths multiply as fast as the scalars do. A state that guesses
/// at digits still to come has fewer futures than another, and `futures` weighs each edge by those
/// it leads to (Doob's transform).
std::optional<std::vector<Transition>> transitions_of(const Automaton& part, int scalars) {
  const auto share = [&](const Edge& edge) -> Fraction { return Fraction(edge.count) >> scalars; };
  SparseMatrix matrix(part.size());
  for (const Edge& edge : part.edges) matrix[edge.from][edge.to] += share(edge);
  const auto futures = solve_pinned(matrix, std::vector<Fraction>(part.size()), 1);
  Fraction of_first;
  for (const auto& [to, factor] : matrix[0]) of_first += factor * futures[to];
  if (of_first != 1) return std::nullopt;

  std::vector<Transition> transitions;
  for (const Edge& edge : part.edges) {
    transitions.push_back(
        {edge.from, edge.to, edge.label, share(edge) * futures[edge.to] / futures[edge.from]});
  }
  return transitions;
}

}  // namespace

Chain::Chain(const Automaton& automaton, int scalars) : from_(automaton.from) {
  int size = 0;
  for (const Automaton& part : cyclic_parts(automaton)) {
    auto transitions = transitions_of(part, scalars);
    if (!transitions) continue;
    if (size != 0) throw NoChain("its chain has more than one closed class of states");
    size = part.size();
    names_ = distinct_names(part.meanings);
    transitions_ = std::move(*transitions);
  }
  SparseMatrix inflow(size);
  for (const Transition& step : transitions_) inflow[step.to][step.from] += step.probability;
  stationary_ = solve_pinned(std::move(inflow), std::vector<Fraction>(size), 1);
  Fraction total;
  for (const Fraction& share : stationary_) total += share;
  for (Fraction& share : stationary_) share /= total;
}

Fraction Chain::mean_rate() const {
  Fraction mean;
  for (const Transition& step : transitions_) {
    mean += stationary_[step.from] * step.probability * step.label;
  }
  return mean;
}

Fraction Chain::variance_rate() const {
  // `surplus` solves Poisson's equation: the labels to come from a state, over the mean. With it
  // the steps become uncorrelated, and their variances add.
  const Fraction mean = mean_rate();
  SparseMatrix matrix(stationary_.size());
  std::vector<Fraction> next(stationary_.size());
  for (const Transition& step : transitions_) {
    matrix[step.from][step.to] += step.probability;
    next[step.from] += step.probability * (step.label - mean);
  }
  const auto surplus = solve_pinned(std::move(matrix), std::move(next), 0);
  Fraction variance;
  for (const Transition& step : transitions_) {
    const Fraction surprise = step.label - mean + surplus[step.to] - surplus[step.from];
    variance += stationary_[step.from] * step.probability * surprise * surprise;
  }
  return variance;
}

Fraction Chain::probability(const std::vector<int>& masks) const {
  std::vector<Fraction> mass = stationary_;
  for (const int mask : masks) {
    std::vector<Fraction> next(mass.size());
    for (const Transition& step : transitions_) {
      if ((step.label & mask) == mask) next[step.to] += mass[step.from] * step.probability;
    }
    mass = std::move(next);
  }
  Fraction total;
  for (const Fraction& share : mass) total += share;
  return total;
}

}  // namespace ecbench::markov
