#include "core/lanes/driver.hpp"

namespace ecbench {
namespace {

PointsOut points_in(Arena& arena, Purpose purpose, std::size_t width, std::size_t count) {
  return {static_cast<Limb*>(arena.allocate(purpose, count, 2 * width * sizeof(Limb))), width,
          count};
}

}  // namespace

LaneDriver::LaneDriver(const Context& context, Method& method, const LaneKit& kit,
                       const Driver& packed, Shape shape, int scalar_bits)
    : kit_(kit),
      wide_(context, method),
      packed_(packed),
      shape_(shape),
      masks_sums_(method.traits().constant_time),
      masks_addends_(masks_sums_ && context.group.constant_time() != nullptr),
      handed_bases_(shape.fixed - context.shape.fixed),
      scalar_limbs_(limbs_for(scalar_bits + 2)),
      bases_(
          points_in(context.arena, Purpose::static_table, kit.modulus.packed_limbs, handed_bases_)),
      points_(
          points_in(context.arena, Purpose::scratch, kit.wide_limbs(), context.shape.fresh() + 1)),
      scalars_(context.arena.scratch<Limb>(shape.terms * kit.lanes * scalar_limbs_)) {}

void LaneDriver::observe(PhaseObserver* observer) {
  observer_ = observer;
  wide_.observe(observer);
}

bool LaneDriver::set_up(const PointsIn& bases) const {
  for (std::size_t i = 0; i < handed_bases_; ++i) {
    std::copy_n(bases[i].x, bases_.width, bases_[i].x);
    std::copy_n(bases[i].y, bases_.width, bases_[i].y);
  }
  return packed_.set_up(bases);
}

template <class OfLane>
void LaneDriver::load_point(std::size_t i, const OfLane& of_lane) const {
  const Limb *x[max_lanes], *y[max_lanes];
  for (std::size_t lane = 0; lane < kit_.lanes; ++lane) {
    const PointIn p = of_lane(lane);
    x[lane] = p.x;
    y[lane] = p.y;
    Limb any = 0;
    for (std::size_t j = 0; j < kit_.modulus.packed_limbs; ++j) any |= p.x[j] | p.y[j];
    if (any == 0) kit_.flagged |= Limb{1} << lane;
  }
  kit_.routines.unpack(points_[i].x, x, kit_.modulus);
  kit_.routines.unpack(points_[i].y, y, kit_.modulus);
}

void LaneDriver::load(const Terms& terms, const PointsIn& addends, std::size_t first,
                      std::size_t count) const {
  const auto sum_of = [&](std::size_t lane) { return first + (lane < count ? lane : 0); };
  Limb* next = scalars_;
  for (std::size_t term = 0; term < shape_.terms; ++term) {
    for (std::size_t lane = 0; lane < kit_.lanes; ++lane) {
      const ScalarIn k = terms.scalars[sum_of(lane) * shape_.terms + term];
      for (std::size_t j = 0; j < scalar_limbs_; ++j) *next++ = k.limb(j);
    }
  }
  for (std::size_t i = 0; i < handed_bases_; ++i) {
    load_point(i, [&](std::size_t /*lane*/) { return bases_[i]; });
  }
  for (std::size_t i = 0; i < shape_.fresh(); ++i) {
    load_point(handed_bases_ + i,
               [&](std::size_t lane) { return terms.points[sum_of(lane) * shape_.fresh() + i]; });
  }
  if (addends.size == 0) return;
  load_point(points_.size - 1, [&](std::size_t lane) { return addends[sum_of(lane)]; });
}

void LaneDriver::store(const PointsOut& out) const {
  Point unwanted;
  Limb *x[max_lanes], *y[max_lanes];
  for (std::size_t lane = 0; lane < kit_.lanes; ++lane) {
    const bool wanted = lane < out.size && (kit_.flagged >> lane & 1) == 0;
    const PointOut place = wanted ? out[lane] : PointOut(unwanted);
    x[lane] = place.x;
    y[lane] = place.y;
  }
  kit_.routines.pack(x, points_[points_.size - 1].x, kit_.modulus);
  kit_.routines.pack(y, points_[points_.size - 1].y, kit_.modulus);
}

bool LaneDriver::multiply(const PointsOut& out, const Terms& terms, const PointsIn& addends) const {
  const std::size_t fresh = shape_.fresh();
  const PointsOut sum = points_.slice(points_.size - 1, 1);
  const Terms wide{{scalars_, kit_.lanes * scalar_limbs_, shape_.terms},
                   points_.slice(0, points_.size - 1)};
  for (std::size_t first = 0; first < out.size; first += kit_.lanes) {
    const std::size_t count = std::min(kit_.lanes, out.size - first);
    enter(Phase::recode);
    kit_.flagged = kit_.inverted_zero = 0;
    load(terms, addends, first, count);
    kit_.occupy(count);
    const bool sound = wide_.multiply(sum, wide, addends.size > 0 ? PointsIn(sum) : PointsIn{});
    kit_.occupy(1);
    if (!sound) return false;
    if (!(addends.size > 0 ? masks_addends_ : masks_sums_)) kit_.flagged |= kit_.inverted_zero;
    enter(Phase::normalize);
    store(out.slice(first, count));
    enter(Phase::done);

    for (std::size_t i = first; i < first + count; ++i) {
      if ((kit_.flagged >> (i - first) & 1) == 0) continue;
      const Terms own{terms.scalars.slice(i * shape_.terms, shape_.terms),
                      terms.points.slice(i * fresh, fresh)};
      if (!packed_.multiply(out.slice(i, 1), own,
                            addends.size > 0 ? addends.slice(i, 1) : addends)) {
        return false;
      }
    }
  }
  return true;
}

}  // namespace ecbench
