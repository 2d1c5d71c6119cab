// The values that a parameter takes, found by asking it.
#pragma once

#include "core/algorithms/algorithm.hpp"

namespace ecbench {

/// Whether `value` is one of its values, in canonical spelling.
bool accepts(const Parameter& parameter, const std::string& value);

/// From 0 to `most`.
std::vector<std::string> accepted_integers(const Parameter& parameter, int most);

/// Those in its stated range, without `auto`.
std::vector<std::string> accepted_words(const Parameter& parameter);

}  // namespace ecbench
