// Merging equivalent states, by refining a partition until it is stable.
#include <algorithm>
#include <stdexcept>
#include <unordered_map>

#include "analysis/markov/automaton.hpp"
#include "core/kernel/base/random.hpp"

namespace ecbench::markov {
namespace {

std::uint64_t scramble(std::uint64_t a, std::uint64_t b) { return Random(a, b).next(); }

/// Numbers the distinct marks in order of first appearance, and returns how many there are.
std::size_t classify(const std::vector<std::uint64_t>& marks, std::vector<int>& classes) {
  std::unordered_map<std::uint64_t, int> numbers;
  for (std::size_t i = 0; i < marks.size(); ++i) {
    classes[i] = numbers.try_emplace(marks[i], numbers.size()).first->second;
  }
  return numbers.size();
}

/// Two states share a class when they have as many edges of each label into each class.
std::vector<int> classes_by_future(const Automaton& automaton) {
  std::vector<int> classes(automaton.size());
  std::vector<std::uint64_t> marks = automaton.final;
  for (std::size_t before = 0, now = 0; (now = classify(marks, classes)) > before; before = now) {
    for (std::size_t i = 0; i < marks.size(); ++i) marks[i] = scramble(0, classes[i]);
    for (const Edge& edge : automaton.edges) {
      marks[edge.from] +=
          edge.count * scramble(2 * classes[edge.to] + (edge.padding ? 2 : 1), edge.label);
    }
  }
  return classes;
}

/// One state's edges between classes, sorted, with parallel ones joined.
std::vector<Edge> between_classes(std::vector<Edge> edges, const std::vector<int>& classes) {
  for (Edge& edge : edges)
    edge = {classes[edge.from], classes[edge.to], edge.label, edge.padding, edge.count};
  std::ranges::sort(edges);
  std::vector<Edge> joined;
  for (const Edge& edge : edges) {
    Edge* const last = joined.empty() ? nullptr : &joined.back();
    if (last != nullptr && last->to == edge.to && last->label == edge.label &&
        last->padding == edge.padding) {
      last->count += edge.count;
    } else {
      joined.push_back(edge);
    }
  }
  return joined;
}

Automaton merged_by_future(const Automaton& automaton) {
  const std::vector<int> classes = classes_by_future(automaton);
  Automaton quotient{automaton.from};
  std::vector<std::vector<Edge>> of_class;
  auto of_state = automaton.edges_by_state();
  for (int state = 0; state < automaton.size(); ++state) {
    const int own = classes[state];
    std::vector<Edge> edges = between_classes(std::move(of_state[state]), classes);
    if (own == quotient.size()) {
      quotient.add_state();
      quotient.final[own] = automaton.final[state];
      quotient.edges.insert(quotient.edges.end(), edges.begin(), edges.end());
      of_class.push_back(std::move(edges));
    } else if (edges != of_class[own] || quotient.final[own] != automaton.final[state]) {
      throw std::logic_error("two different states of a chain have one hash");
    }
    if (!automaton.meanings.empty()) {
      quotient.meanings.resize(quotient.size(), automaton.meanings[state]);
      quotient.meanings[own].merge(automaton.meanings[state]);
    }
    quotient.initial[own] += automaton.initial[state];
  }
  return quotient;
}

}  // namespace

Automaton merged(Automaton automaton) {
  for (;;) {
    automaton = merged_by_future(automaton);
    const int size = automaton.size();
    automaton = reversed(merged_by_future(reversed(std::move(automaton))));
    if (automaton.size() == size) return automaton;
  }
}

}  // namespace ecbench::markov
