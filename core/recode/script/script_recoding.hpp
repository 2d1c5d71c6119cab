#pragma once

#include "core/recode/script/script.hpp"
#include "core/recode/views/recoding.hpp"

namespace ecbench {

/// A chain has a position for each step, and a digit 1 for its start and for each addition.
std::unique_ptr<Recoding> script_recoding(std::shared_ptr<const UserScript> script,
                                          ScriptTerms terms);

}  // namespace ecbench
