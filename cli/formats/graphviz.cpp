// The Markov chains of analysis rows, in Graphviz's DOT language.
#include "cli/formats/format.hpp"
#include "cli/plots/state_diagram.hpp"
#include "core/base/errors.hpp"

namespace ecbench::output {
namespace {

std::string graphviz_of(const Document& document, const View& view) {
  std::string text;
  for (const Row& row : document.results) {
    if (const Row* chain = row.get(field::chain); chain == nullptr) continue;
    Plot diagram = state_diagram(row, 0);
    if (!view.caption.empty()) diagram.title = view.caption;
    text += dot_graph({diagram});
  }
  if (text.empty()) throw InputError("no row has a Markov chain to draw; see 'analyze --chain'");
  return text;
}

}  // namespace

Format graphviz_format() { return {"dot", {".dot", ".gv"}, graphviz_of}; }

}  // namespace ecbench::output
