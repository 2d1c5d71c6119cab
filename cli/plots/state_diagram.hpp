// A Markov chain as a state diagram, in Graphviz's DOT language.
#pragma once

#include "cli/plots/plot.hpp"

namespace ecbench::output {

/// One graph of these diagrams, each under its title.
std::string dot_graph(const Plots& diagrams);

/// For a row that has a chain. Its nodes differ from those of a diagram with another `number`.
Plot state_diagram(const Row& row, std::size_t number);

}  // namespace ecbench::output
