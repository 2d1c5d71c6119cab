// `ecdh` on a Montgomery curve, as RFC 7748 has it.
#pragma once

#include "analysis/subjects/subject.hpp"

namespace ecbench {

/// On the cell's baseline, or else on a request of Shape::x_only.
std::unique_ptr<Subject> x_only_exchange(const Cell& cell, const Inputs& inputs, Tally* tally);

}  // namespace ecbench
