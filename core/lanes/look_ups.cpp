#include "core/lanes/look_ups.hpp"

#include <optional>

namespace ecbench {

static_assert(LookUp::most_lanes == max_lanes);

LaneLookUps::LaneLookUps(const Context& context, const LaneKit& kit, const LaneGroup& lanes,
                         const Group& packed, bool constant_time)
    : wide_(context.group),
      packed_(packed),
      kit_(kit),
      lanes_(lanes),
      masked_(constant_time ? wide_.constant_time() : nullptr),
      shape_(context.shape),
      terms_(context.arena.scratch<Term>(shape_.terms)),
      entry_{context.affine(Purpose::scratch, 1).limbs},
      spare_{context.accumulators(Purpose::scratch, 1).limbs} {}

void LaneLookUps::adopt(Arena& arena, std::size_t i, Method& method) {
  const std::size_t count = method.traits().steps;
  Arena::store(terms_, i, {&method, arena.scratch<LookUp>(count), count, 0});
}

void LaneLookUps::recode(const ScalarsIn& k) {
  const std::size_t width = k.width / kit_.lanes;
  for (std::size_t i = 0; i < shape_.terms; ++i) {
    Term& term = terms_[i];
    term.next = 0;
    for (std::size_t lane = 0; lane < kit_.lanes; ++lane) {
      term.method->recode(ScalarIn{k[i].limbs + lane * width, width});
      StepList list(term.look_ups, lane);
      term.method->list_steps(list);
    }
  }
}

void LaneLookUps::precompute(std::size_t first, const PointsIn& points) {
  for (std::size_t i = 0; i < points.size; ++i) {
    terms_[first + i].method->precompute(0, points.slice(i, 1));
  }
}

void LaneLookUps::scan(const LookUp& look_up, bool fixed) const {
  LaneScan table{look_up.table.limbs, look_up.table.stride, look_up.table.size, look_up.indices};
  for (std::size_t at = 0; at < wide_.affine_limbs(); at += kit_.wide_limbs()) {
    (fixed ? kit_.routines.scan_packed : kit_.routines.scan_wide)(entry_.limbs + at, table,
                                                                  kit_.modulus);
    table.first += fixed ? kit_.modulus.packed_limbs : kit_.wide_limbs();
  }
}

void LaneLookUps::gather(const LookUp& look_up, bool fixed) const {
  const std::size_t lanes = kit_.lanes, size = wide_.affine_limbs();
  const Limb* entries[max_lanes];
  for (std::size_t lane = 0; lane < lanes; ++lane)
    entries[lane] = look_up.table[look_up.indices[lane] - 1].limbs;
  for (std::size_t at = 0; fixed && at < size; at += kit_.wide_limbs()) {
    kit_.routines.unpack(entry_.limbs + at, entries, kit_.modulus);
    for (std::size_t lane = 0; lane < lanes; ++lane) entries[lane] += kit_.modulus.packed_limbs;
  }
  for (std::size_t lane = 0; !fixed && lane < lanes; ++lane) {
    for (std::size_t at = lane; at < size; at += lanes) entry_.limbs[at] = entries[lane][at];
  }
}

Limb LaneLookUps::fetch(LookUp look_up, bool fixed) const {
  const std::size_t lanes = kit_.lanes;
  Limb active = ~look_up.none & ((Limb{1} << lanes) - 1);
  for (std::size_t lane = 0; fixed && lane < lanes; ++lane) {
    const Limb index = look_up.indices[lane];
    if (index != 0 && packed_.is_infinity(look_up.table[index - 1])) active ^= Limb{1} << lane;
  }
  if (active == 0) return 0;
  for (std::size_t lane = 0; lane < lanes; ++lane) {
    if ((active >> lane & 1) == 0)
      look_up.indices[lane] = look_up.indices[std::countr_zero(active)];
  }
  // A short table of wide points is quicker to read whole than limb by limb.
  const bool is_short = !fixed && look_up.table.size <= 2 * lanes;
  is_short ? scan(look_up, fixed) : gather(look_up, fixed);
  if ((look_up.negative & active) != 0) lanes_.negate(entry_, look_up.negative);
  return active;
}

void LaneLookUps::replace(Limb* r, const Limb* p, std::size_t limbs, Limb mask) const {
  for (std::size_t at = 0; at < limbs; at += kit_.wide_limbs()) kit_.replace(r + at, p + at, mask);
}

void LaneLookUps::add_entry(Accumulator r, Limb active, Limb started) const {
  if (started == 0) return wide_.set(r, entry_);
  if ((active & started) != 0) {
    const Limb idle = started & ~active;
    if (idle != 0) wide_.set(spare_, r);
    wide_.add(r, entry_, false);
    if (idle != 0) replace(r.limbs, spare_.limbs, wide_.accumulator_limbs(), idle);
  }
  if ((active & ~started) != 0) {
    wide_.set(spare_, entry_);
    replace(r.limbs, spare_.limbs, wide_.accumulator_limbs(), active & ~started);
  }
}

void LaneLookUps::walk(const auto& double_times, const auto& take) {
  const std::span terms(terms_, shape_.terms);
  const auto position_of = [](const Term& term) {
    return term.next < term.count ? term.look_ups[term.next].position : -1;
  };
  for (int above = -1;;) {
    int position = -1;
    for (const Term& term : terms) position = std::max(position, position_of(term));
    if (above > 0) double_times(above - std::max(position, 0));
    if (position < 0) break;
    above = position;
    for (std::size_t i = 0; i < terms.size(); ++i) {
      for (Term& term = terms[i]; position_of(term) == position; ++term.next)
        take(term.look_ups[term.next], i);
    }
  }
}

// A method knows which of its entries can equal the sum so far only while that sum is its own.
void LaneLookUps::evaluate_masked(Accumulator r) {
  const Affine neutral{spare_.limbs};
  wide_.set_infinity(neutral);
  std::optional<std::size_t> first_term;
  bool mixed = false;
  walk([&](int count) { masked_->double_times(r, count); },
       [&](const LookUp& look_up, std::size_t term) {
         scan(look_up, term < shape_.fixed);
         kit_.tally->scanned_points += look_up.table.size * kit_.tally->lanes;
         replace(entry_.limbs, neutral.limbs, wide_.affine_limbs(), look_up.none);
         lanes_.negate(entry_, look_up.negative);
         if (!first_term) {
           first_term = term;
           return masked_->set(r, entry_);
         }
         mixed = mixed || term != *first_term;
         masked_->add(r, entry_, mixed || look_up.may_be_equal);
       });
}

// A lane holds no point until it has started. One that never does is flagged, as its sum is
// infinity.
void LaneLookUps::evaluate(Accumulator r) {
  if (masked_ != nullptr) return evaluate_masked(r);
  Limb started = 0;
  walk(
      [&](int count) {
        if (started != 0) wide_.double_times(r, count);
      },
      [&](const LookUp& look_up, std::size_t term) {
        const Limb active = fetch(look_up, term < shape_.fixed);
        if (active != 0) add_entry(r, active, started);
        started |= active;
      });
  kit_.flagged |= ~started;
}

}  // namespace ecbench
