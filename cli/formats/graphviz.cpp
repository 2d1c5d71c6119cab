// The Markov chains of analysis rows, in Graphviz's DOT language.
#include <fmt/format.h>

#include "cli/base/text.hpp"
#include "cli/formats/format.hpp"
#include "cli/rows/query.hpp"
#include "core/base/errors.hpp"

namespace ecbench::output {
namespace {

/// A quoted label of one or two lines.
std::string label(const std::vector<std::string>& lines) {
  std::vector<std::string> escaped;
  for (const std::string& line : lines) {
    std::string& text = escaped.emplace_back();
    for (const char c : one_line(line)) {
      if (c == '"' || c == '\\') text += '\\';
      text += c;
      if (c == '&') text += "amp;";
    }
  }
  return '"' + join(escaped, "\\n") + '"';
}

std::string graph(const Row& row, const Row& chain) {
  std::string text = fmt::format(
      "digraph chain {{\n  rankdir=LR;\n  label={};\n",
      label({row.get(field::algorithm) + ", " + chain.get(chain_field::direction),
             "states: stationary probability; edges: probability, and the weight added"}));
  for (int i = 0; const Row* state : rows_in(chain.value(chain_field::states))) {
    text += fmt::format("  {} [label={}];\n", i++,
                        label({state->get(field::name), state->get(chain_field::stationary)}));
  }
  for (const Row* step : rows_in(chain.value(chain_field::transitions))) {
    const std::string weight = step->text(field::weight);
    text +=
        fmt::format("  {} -> {} [label={}, style={}];\n", step->get(chain_field::from).value_or(0),
                    step->get(chain_field::to).value_or(0),
                    label({step->text(field::probability) + (weight == "0" ? "" : ", +" + weight)}),
                    weight == "0" ? "dashed" : "solid");
  }
  return text + "}\n";
}

std::string graphviz_of(const Document& document, const View& /*view*/) {
  std::string text;
  for (const Row& row : document.results) {
    if (const Row* chain = row.get(field::chain)) text += graph(row, *chain);
  }
  if (text.empty()) throw InputError("no row has a Markov chain to draw; see 'analyze --chain'");
  return text;
}

}  // namespace

Format graphviz_format() { return {"dot", {".dot", ".gv"}, graphviz_of}; }

}  // namespace ecbench::output
