// The C++ that makes one cell's group and method on a target. core/guest/guest.hpp says what it
// defines. Both functions throw Unsupported for what is not the kernel's alone.
#pragma once

#include "core/engine/target.hpp"

namespace ecbench {

/// It is the same for every curve of that size and arithmetic, so it is seldom compiled.
std::string group_source(const Plan& plan, const std::string& arithmetic);

/// The curve's constants on `limbs` limbs, and the calls that `make` makes of its arena.
std::string cell_source(const Curve& curve, std::size_t limbs, const Context& context,
                        const Target::MakeMethod& make);

}  // namespace ecbench
