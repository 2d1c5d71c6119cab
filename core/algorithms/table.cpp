#include "core/algorithms/table.hpp"

#include <algorithm>

namespace ecbench {
namespace {

/// At this many points an inversion adds under one multiplication to each.
constexpr std::size_t most_pending = 128;

}  // namespace

AffineWriter::AffineWriter(const Context& context, Use use, std::size_t count)
    : group_(context.group), pending_(context.accumulators(use, std::min(count, most_pending))) {}

void AffineWriter::start(Points<Affine> entries) {
  flush();
  entries_ = entries;
  written_ = 0;
}

void AffineWriter::push(Accumulator p) {
  group_.set(pending_[waiting_++], p);
  if (waiting_ == pending_.size) flush();
}

void AffineWriter::flush() {
  if (waiting_ == 0) return;
  group_.normalize(entries_.slice(written_, waiting_), pending_.slice(0, waiting_));
  written_ += waiting_;
  waiting_ = 0;
}

}  // namespace ecbench
