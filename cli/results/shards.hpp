// Joining the shards of one sweep.
#pragma once

#include <string>
#include <vector>

#include "analysis/result/row.hpp"

namespace ecbench {

/// The whole sweep, in the order of its shards. Each row gains `shard` and `machine`, and
/// `machine.shards` keeps each shard's full record. Throws InputError for a shard that is missing,
/// repeated or unfinished, and for one from another config or from other sources.
Document merge_shards(const std::vector<std::string>& paths);

}  // namespace ecbench
