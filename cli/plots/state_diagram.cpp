#include "cli/plots/state_diagram.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cli/base/text.hpp"
#include "cli/rows/chains.hpp"
#include "cli/rows/contest.hpp"

namespace ecbench::output {
namespace {

/// A quoted text of several lines. Empty ones are left out.
std::string dot_label(const std::vector<std::string>& lines) {
  std::vector<std::string> escaped;
  for (const std::string& line : lines) {
    if (line.empty()) continue;
    std::string& text = escaped.emplace_back();
    for (const char c : one_line(line)) {
      if (c == '"' || c == '\\') text += '\\';
      text += c;
      if (c == '&') text += "amp;";
    }
  }
  return '"' + join(escaped, "\\n") + '"';
}

std::string state_nodes(const Row& chain, std::size_t number) {
  const Rows states = rows_in(chain.value(chain_field::states));
  const std::vector<StateOutlook> outlooks = outlooks_of_chain(chain);
  std::string text;
  for (std::size_t i = 0; i < states.size(); ++i) {
    const StateOutlook outlook =
        is_inferred(chain) ? StateOutlook{states[i]->get(field::name)} : outlooks[i];
    text += fmt::format("    s{}_{} [label={}, tooltip={}, fillcolor=\"{}\"];\n", number, i,
                        dot_label({state_label(i) + ": " + outlook.now, outlook.next,
                                   "share " + states[i]->get(chain_field::stationary)}),
                        dot_label({states[i]->get(field::name)}),
                        outlook.now == "zero" ? "#ffffff" : "#dce9f5");
  }
  return text;
}

std::string transition_edges(const Row& chain, std::size_t number) {
  std::string text;
  for (const ChainStep& step : steps_of_chain(chain)) {
    std::string weight = step.weight == 0 ? "" : ", add";
    if (step.weight > 1) weight += fmt::format(" {}", step.weight);
    text += fmt::format("    s{0}_{1} -> s{0}_{2} [label={3}, style={4}];\n", number, step.from,
                        step.to, dot_label({" " + step.probability + weight + " "}),
                        step.weight == 0 ? "dashed" : "solid");
  }
  return text;
}

}  // namespace

Plot state_diagram(const Row& row, std::size_t number) {
  const Row* chain = row.get(field::chain);
  const std::string subject = shown_algorithm(row);
  Plot plot{"states", subject, "Markov chain: " + subject};
  plot.shape = PlotShape::graph;
  plot.graph = state_nodes(*chain, number) + transition_edges(*chain, number);
  const std::string direction = replace_all(chain->get(chain_field::direction), "-", " ");
  const std::string from = direction.empty() ? "" : ", from " + direction;
  plot.remark = is_inferred(*chain)
                    ? fmt::format(
                          "Inferred from the answers. Each step reads the bits of one position{}. "
                          "A box has bits that lead to it, and its share of all steps.",
                          from)
                    : fmt::format(
                          "Each step writes the digits of one position{}. A box says what it "
                          "writes, and its share of all steps.",
                          from);
  plot.remark += " An arrow has its probability, and says if a point is added.";
  return plot;
}

std::string dot_graph(const Plots& diagrams) {
  constexpr std::size_t line_characters = 62;
  std::string text =
      "digraph chains {\n  graph [fontname=\"sans-serif\", nodesep=0.45, ranksep=0.3, tooltip=\" "
      "\"];\n"
      "  node [fontname=\"sans-serif\", fontsize=11, shape=box, style=\"rounded,filled\"];\n"
      "  edge [fontname=\"sans-serif\", fontsize=11, tooltip=\" \"];\n";
  for (std::size_t i = 0; i < diagrams.size(); ++i) {
    text += fmt::format(
        "  subgraph cluster_{0} {{\n    label={1}; fontsize=9; labelloc=b; peripheries=0; "
        "margin=0;\n"
        "    subgraph cluster_states_{0} {{\n    label={2}; fontsize=13; labelloc=t; margin=8;\n"
        "{3}    }}\n  }}\n",
        i, dot_label(wrap(diagrams[i].remark, line_characters)),
        dot_label(wrap(diagrams[i].title, line_characters)), diagrams[i].graph);
  }
  return text + "}\n";
}

void add_state_diagrams(Plots& plots, const Rows& rows) {
  // Beyond these, arrows cover each other, and Graphviz takes seconds.
  constexpr std::size_t most_states = 24, most_transitions = 80;
  std::vector<std::string> drawn;
  for (const Row* row : rows) {
    const Row* chain = row->get(field::chain);
    if (chain == nullptr) continue;
    const std::size_t states = rows_in(chain->value(chain_field::states)).size();
    if (states == 0 || states > most_states || steps_of_chain(*chain).size() > most_transitions)
      continue;
    // An algorithm has one chain at every length.
    const std::string identity = shown_algorithm(*row) + state_diagram(*row, 0).graph;
    if (std::ranges::count(drawn, identity) != 0) continue;
    drawn.push_back(identity);
    plots.push_back(state_diagram(*row, drawn.size()));
  }
}

}  // namespace ecbench::output
