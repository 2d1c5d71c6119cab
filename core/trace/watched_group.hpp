#pragma once

#include "core/trace/ledger.hpp"

namespace ecbench {

/// A group that passes every call on to `inner`, and enters its result in the ledger. An input
/// point is known by its address among `inputs`. Both outlive the group's use.
GroupPtr watched_group(GroupPtr inner, Ledger& ledger, const std::vector<Point>& inputs);

}  // namespace ecbench
