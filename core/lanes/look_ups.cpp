#include "core/lanes/look_ups.hpp"

namespace ecbench {

LaneLookUps::LaneLookUps(const Context& context, const LaneKit& kit, const LaneGroup& lanes,
                         const Group& packed)
    : wide_(context.group),
      packed_(packed),
      kit_(kit),
      lanes_(lanes),
      shape_(context.shape),
      terms_(context.arena.scratch<Term>(shape_.terms)),
      entry_{context.affine(Purpose::scratch, 1).limbs},
      spare_{context.accumulators(Purpose::scratch, 1).limbs} {}

void LaneLookUps::adopt(Arena& arena, std::size_t i, Method& method) {
  const std::size_t count = method.traits().steps;
  Arena::store(terms_, i, {&method, arena.scratch<LookUp>(count * kit_.lanes), count, 0});
}

void LaneLookUps::recode(const ScalarsIn& k) {
  const std::size_t width = k.width / kit_.lanes;
  for (std::size_t i = 0; i < shape_.terms; ++i) {
    Term& term = terms_[i];
    term.next = 0;
    for (std::size_t lane = 0; lane < kit_.lanes; ++lane) {
      term.method->recode(ScalarIn{k[i].limbs + lane * width, width});
      StepList list(term.look_ups + lane * term.count);
      term.method->list_steps(list);
    }
  }
}

void LaneLookUps::precompute(std::size_t first, const PointsIn& points) {
  for (std::size_t i = 0; i < points.size; ++i) {
    terms_[first + i].method->precompute(0, points.slice(i, 1));
  }
}

Limb LaneLookUps::fetch(const Term& term, bool fixed) const {
  const std::size_t lanes = kit_.lanes;
  const Limb* entries[max_lanes];
  Limb active = 0, negative = 0;
  for (std::size_t lane = 0; lane < lanes; ++lane) {
    const LookUp& look_up = term.look_ups[lane * term.count + term.next];
    entries[lane] = look_up.entry.limbs;
    const bool none = entries[lane] == nullptr || (fixed && packed_.is_infinity(look_up.entry));
    active |= Limb{!none} << lane;
    negative |= Limb{look_up.negative} << lane;
  }
  if (active == 0) return 0;
  for (std::size_t lane = 0; lane < lanes; ++lane) {
    if ((active >> lane & 1) == 0) entries[lane] = entries[std::countr_zero(active)];
  }

  const std::size_t size = wide_.affine_limbs();
  for (std::size_t at = 0; fixed && at < size; at += kit_.wide_limbs()) {
    kit_.routines.unpack(entry_.limbs + at, entries, kit_.modulus);
    for (std::size_t lane = 0; lane < lanes; ++lane) entries[lane] += kit_.modulus.packed_limbs;
  }
  for (std::size_t lane = 0; !fixed && lane < lanes; ++lane) {
    for (std::size_t at = lane; at < size; at += lanes) entry_.limbs[at] = entries[lane][at];
  }
  if ((negative & active) != 0) lanes_.negate(entry_, negative);
  return active;
}

void LaneLookUps::replace(Accumulator r, Accumulator p, Limb mask) const {
  for (std::size_t at = 0; at < wide_.accumulator_limbs(); at += kit_.wide_limbs()) {
    kit_.replace(r.limbs + at, p.limbs + at, mask);
  }
}

void LaneLookUps::add_entry(Accumulator r, Limb active, Limb started) const {
  if (started == 0) return wide_.set(r, entry_);
  if ((active & started) != 0) {
    const Limb idle = started & ~active;
    if (idle != 0) wide_.set(spare_, r);
    wide_.add(r, entry_, false);
    if (idle != 0) replace(r, spare_, idle);
  }
  if ((active & ~started) != 0) {
    wide_.set(spare_, entry_);
    replace(r, spare_, active & ~started);
  }
}

// A lane holds no point until it has started. One that never does is flagged, as its sum is
// infinity.
void LaneLookUps::evaluate(Accumulator r) {
  const std::span terms(terms_, shape_.terms);
  const auto position_of = [](const Term& term) {
    return term.next < term.count ? term.look_ups[term.next].position : -1;
  };
  Limb started = 0;
  for (int above = 0;;) {
    int position = -1;
    for (const Term& term : terms) position = std::max(position, position_of(term));
    if (started != 0) wide_.double_times(r, above - std::max(position, 0));
    if (position < 0) break;
    above = position;
    for (std::size_t i = 0; i < terms.size(); ++i) {
      for (Term& term = terms[i]; position_of(term) == position; ++term.next) {
        const Limb active = fetch(term, i < shape_.fixed);
        if (active != 0) add_entry(r, active, started);
        started |= active;
      }
    }
  }
  kit_.flagged |= ~started;
}

}  // namespace ecbench
