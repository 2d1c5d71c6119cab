// What a row's cycles are, in the words of every table, sentence and plot.
#pragma once

#include <string>

#include "analysis/result/row.hpp"

namespace ecbench {

/// Such as "core cycles", to follow a number.
std::string cycle_unit(const Row& row);
/// For a legend.
std::string cycle_meaning(const Row& row);
/// The `metric` of a comparison row, where `cycles` is spelled as their unit if they are a model's.
std::string metric_name(const Row& row);

}  // namespace ecbench
