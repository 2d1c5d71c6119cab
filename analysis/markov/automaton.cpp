#include "analysis/markov/automaton.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string_view>
#include <unordered_map>

namespace ecbench::markov {
namespace {

/// Numbers the states of a new automaton as they are found.
class Explorer {
 public:
  using Key = std::vector<int>;

  explicit Explorer(Automaton& automaton) : automaton_(automaton) {}

  int number(const Key& key) {
    const auto [entry, added] = numbers_.try_emplace(key, automaton_.size());
    if (added) {
      if (keys_.size() == max_raw_states) {
        throw ChainTooLarge(
            fmt::format("its chain is past the limit of {} states before merging", max_raw_states));
      }
      automaton_.add_state();
      keys_.push_back(&entry->first);
    }
    return entry->second;
  }

  [[nodiscard]] const Key& key(int state) const { return *keys_[state]; }

 private:
  struct Hash {
    std::size_t operator()(const Key& key) const {
      return std::hash<std::string_view>{}(
          {reinterpret_cast<const char*>(key.data()), key.size() * sizeof(int)});
    }
  };

  Automaton& automaton_;
  std::unordered_map<Key, int, Hash> numbers_;
  std::vector<const Key*> keys_;
};

/// The scalars' own bits.
Automaton source(int scalars, bool exact_length, bool with_meanings) {
  Automaton bits{From::right, {1}, {exact_length ? 0U : 1U}};
  const int columns = 1 << scalars;
  for (int column = 0; column < columns; ++column) bits.edges.push_back({0, 0, column, false, 1});
  if (exact_length) {
    bits.edges.push_back({0, bits.add_state(), columns - 1, false, 1});
    bits.final.back() = 1;
  }
  if (with_meanings) bits.meanings.resize(bits.size());
  return bits;
}

/// Runs the pass over the labels of every path. A key is the pass's state, then the input's.
Automaton apply(const Pass& pass, Automaton input,
                const std::function<Meaning(const Pass::State&)>& explain,
                const std::function<int(int)>& blur = {}) {
  if (input.from != pass.from) input = reversed(std::move(input));
  const int ended = input.add_state();
  input.final[ended] = 1;
  if (!input.meanings.empty()) input.meanings.emplace_back();
  const auto edges = input.edges_by_state();

  Automaton output{pass.from};
  Explorer explorer(output);
  for (int state = 0; state < input.size(); ++state) {
    if (input.initial[state] == 0) continue;
    Explorer::Key key = pass.start();
    key.push_back(state);
    const int start = explorer.number(key);
    output.initial[start] = input.initial[state];
  }
  Pass::State before;
  Pass::State after;
  for (int state = 0; state < output.size(); ++state) {
    before = explorer.key(state);
    const int at = before.back();
    before.pop_back();
    if (!input.meanings.empty()) {
      output.meanings.push_back(input.meanings[at].joined("; then ", explain(before)));
    }
    const auto follow = [&](const Edge& edge) {
      after = before;
      const int written = pass.step(after, edge.label);
      if (blur) pass.blur_waiting(after, blur);
      after.push_back(edge.to);
      output.edges.push_back({state, explorer.number(after), written, edge.padding, edge.count});
    };
    for (const Edge& edge : edges[at]) follow(edge);
    if (pass.at_rest(before)) {
      output.final[state] = input.final[at];
    } else if (input.final[at] != 0) {
      follow({at, ended, 0, true, input.final[at]});
    }
  }
  return output;
}

/// Leads every path on to one last state, where it can wait for a longer one.
int add_waiting_state(Automaton& lane) {
  const int waiting = lane.add_state();
  lane.final[waiting] = 1;
  if (!lane.meanings.empty()) lane.meanings.emplace_back();
  for (int state = 0; state < lane.size(); ++state) {
    if (lane.final[state] != 0) lane.edges.push_back({state, waiting, 0, true, lane.final[state]});
  }
  return waiting;
}

/// Two independent scalars, in step.
Automaton product(Automaton a, Automaton b, const std::function<int(int, int)>& combine) {
  const Explorer::Key end{add_waiting_state(a), add_waiting_state(b)};
  const auto a_edges = a.edges_by_state();
  const auto b_edges = b.edges_by_state();
  Automaton both;
  Explorer explorer(both);
  for (int i = 0; i < a.size(); ++i) {
    for (int j = 0; j < b.size(); ++j) {
      if (a.initial[i] == 0 || b.initial[j] == 0) continue;
      const int start = explorer.number({i, j});
      both.initial[start] = a.initial[i] * b.initial[j];
    }
  }
  for (int state = 0; state < both.size(); ++state) {
    const Explorer::Key& key = explorer.key(state);
    if (!a.meanings.empty()) {
      both.meanings.push_back(
          Meaning({"k: "}).joined("", a.meanings[key[0]]).joined("; l: ", b.meanings[key[1]]));
    }
    if (key == end) {
      both.final[state] = 1;
      continue;
    }
    for (const Edge& x : a_edges[key[0]]) {
      for (const Edge& y : b_edges[key[1]]) {
        if (x.padding != y.padding) continue;
        both.edges.push_back({state, explorer.number({x.to, y.to}), combine(x.label, y.label),
                              x.padding, x.count * y.count});
      }
    }
  }
  return both;
}

Automaton build_lane(const Model& model, std::size_t lane, int scalars, Automaton automaton,
                     const Labelling& labelling) {
  std::unordered_map<int, int> first_with_label{{labelling.of_symbol(lane, 0), 0}};
  const auto blur = [&](int symbol) {
    return first_with_label.try_emplace(labelling.of_symbol(lane, symbol), symbol).first->second;
  };
  const std::span passes(model.lanes[lane].passes);
  const auto explain = [&](const PassPtr& pass) {
    return [&](const Pass::State& state) {
      return Meaning(pass->meaning(state, scalars, [&](int symbol) {
        const Column read =
            pass == passes[0] ? Column{symbol & 1, symbol >> 1} : model.lanes[lane].digits(symbol);
        return scalars == 1 ? std::to_string(read.x) : fmt::format("{}/{}", read.x, read.y);
      }));
    };
  };
  for (const PassPtr& pass : passes.first(passes.size() - 1)) {
    automaton = merged(apply(*pass, std::move(automaton), explain(pass)));
  }
  automaton = apply(*passes.back(), std::move(automaton), explain(passes.back()), blur);
  for (Edge& edge : automaton.edges) edge.label = labelling.of_symbol(lane, edge.label);
  return merged(std::move(automaton));
}

int total_delay(const Lane& lane) {
  int delay = 0;
  for (const PassPtr& pass : lane.passes) {
    if (pass->from != From::right) throw NoChain("two scans from the left cannot be kept in step");
    delay += pass->delay;
  }
  return delay;
}

Automaton within_limit(Automaton automaton) {
  if (automaton.initial.size() > max_merged_states) {
    throw ChainTooLarge(
        fmt::format("its chain is past the limit of {} states after merging", max_merged_states));
  }
  return automaton;
}

}  // namespace

int Automaton::add_state() {
  initial.push_back(0);
  final.push_back(0);
  return size() - 1;
}

std::vector<std::vector<Edge>> Automaton::edges_by_state() const {
  std::vector<std::vector<Edge>> found(size());
  for (const Edge& edge : edges) found[edge.from].push_back(edge);
  return found;
}

Automaton reversed(Automaton automaton) {
  automaton.from = automaton.from == From::right ? From::left : From::right;
  std::swap(automaton.initial, automaton.final);
  for (Edge& edge : automaton.edges) std::swap(edge.from, edge.to);
  return automaton;
}

Automaton build_automaton(const Model& model, int scalars, bool exact_length,
                          const Labelling& labelling) {
  if (model.lanes.size() == 1) {
    return within_limit(build_lane(
        model, 0, scalars, source(scalars, exact_length, labelling.needs_meanings), labelling));
  }
  const int latest = std::max(total_delay(model.lanes[0]), total_delay(model.lanes[1]));
  const auto lane = [&](std::size_t i) {
    Automaton alone =
        build_lane(model, i, 1, source(1, exact_length, labelling.needs_meanings), labelling);
    const int wait = labelling.needs_alignment ? latest - total_delay(model.lanes[i]) : 0;
    const auto pass_on = [](std::span<int> /*window*/, int& /*memory*/) { return 1; };
    const auto silent = [](const Pass::State& /*state*/) { return Meaning(); };
    return within_limit(merged(apply(*window_pass(From::right, wait + 1, pass_on), alone, silent)));
  };
  return within_limit(merged(product(lane(0), lane(1), labelling.combine)));
}

}  // namespace ecbench::markov
