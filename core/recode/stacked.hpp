#pragma once

#include "core/recode/recoding.hpp"

namespace ecbench {

/// The rows of a recoding of k above those of a recoding of l. Unlike `side_by_side`, each may
/// have any number of rows and any radix, and there is no exact model.
std::unique_ptr<Recoding> stacked(std::unique_ptr<Recoding> of_k, std::unique_ptr<Recoding> of_l);

}  // namespace ecbench
