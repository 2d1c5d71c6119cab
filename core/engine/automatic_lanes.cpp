#include "core/engine/automatic_lanes.hpp"

#include "core/backends/lanes.hpp"

namespace ecbench {
namespace {

/// A longer sum is faster by buckets, with their additions in lanes, than in a lane of its own.
constexpr std::size_t most_terms_in_a_lane = 16;

/// How much faster a lane's product must be, to make up for all else that lanes cost: regular
/// digits, fetching the points of a table or a bucket, and the work that stays scalar.
constexpr double least_gain = 1.6;
/// Buckets in lanes cost more in doublings, weighing and inversions than the best scalar method.
/// They repay that once the points, times the lanes, times the ticks saved on a product, come to
/// this.
constexpr double least_saving_in_buckets = 8000, least_fresh_points = 28;

bool has_buckets(const AlgorithmSpec& spec) {
  return spec.name() == "pippenger" || spec.name() == "bgmw";
}

bool by_buckets(const Request& request) {
  if (!request.algorithm.is_auto()) return has_buckets(request.algorithm);
  return request.shape.terms > (request.batch == 1 ? 2 : most_terms_in_a_lane);
}

bool buckets_pay(const Request& request, const Plan& scalar, std::size_t lanes,
                 ProductTicks ticks) {
  if (scalar.algorithm.name() == "signed-table") return false;
  const auto points = static_cast<double>(request.shape.terms * (request.curve->has_glv() ? 2 : 1));
  const bool fixed = request.shape.fresh() == 0;
  if (!fixed && points < least_fresh_points) return false;
  // An Edwards curve's own additions are hard to beat, and fixed points need no doublings.
  const double handicap = (scalar.coordinates == "extended" ? 2 : 1) * (fixed ? 0.75 : 1);
  return points * static_cast<double>(lanes) * (ticks.scalar - ticks.in_a_lane) >=
         handicap * least_saving_in_buckets;
}

/// The share of the lanes that hold work.
double filled(std::size_t batch, std::size_t lanes) {
  const std::size_t vectors = (batch + lanes - 1) / lanes;
  return static_cast<double>(batch) / static_cast<double>(vectors * lanes);
}

}  // namespace

std::optional<std::string> faster_lanes(const Request& request, const Plan& scalar) {
  if (scalar.constant_time) return {};
  if (!request.algorithm.is_auto() && request.shape == Shape::fixed_base) return {};
  const bool buckets = by_buckets(request);
  if (request.batch == 1 && !buckets) return {};
  for (const LaneBackend& backend : lane_backends()) {
    const std::optional<ProductTicks> ticks = product_ticks(*request.curve, backend);
    if (!ticks || (buckets && !buckets_pay(request, scalar, backend.lanes, *ticks))) continue;
    const double share = buckets ? 1 : filled(request.batch, backend.lanes);
    if (share * ticks->scalar / ticks->in_a_lane >= least_gain) return backend.name;
  }
  return {};
}

AlgorithmSpec algorithm_in_lanes(const Request& request, const Group& group,
                                 const AlgorithmSpec& scalar, int row_width) {
  const Curve& curve = *request.curve;
  if (group.x_only() != nullptr) return scalar;
  if (by_buckets(request) &&
      (group.affine_sums() != nullptr || request.shape.terms > most_terms_in_a_lane)) {
    if (has_buckets(scalar)) return scalar;
    return algorithm_with(request.shape.fresh() == 0 ? "bgmw" : "pippenger");
  }
  if (scalar.name() == "signed-table") return scalar;
  const int w = curve.order_bits > (curve.has_glv() ? 640 : 400) ? 6 : 5;
  if (!has_fixed_base(request.shape))
    return algorithm_with("signed-window", {{"w", w}, {"glv", curve.has_glv()}});
  if (request.shape.fresh() == 0) return algorithm_with("signed-table", {{"w", row_width}});
  return algorithm_with("split", {{"w", row_width}, {"w2", w}, {"second", Word{"signed-window"}}});
}

}  // namespace ecbench
