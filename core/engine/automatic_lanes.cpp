#include "core/engine/automatic_lanes.hpp"

#include "core/backends/lanes.hpp"

namespace ecbench {
namespace {

/// A longer sum is faster by buckets, with their additions in lanes, than in a lane of its own.
constexpr std::size_t most_terms_in_a_lane = 16;

/// How much faster a lane's product must be, to make up for all else that lanes cost: regular
/// digits, fetching the points of a table or a bucket, and the work that stays scalar.
constexpr double least_gain = 1.6;
/// With fewer terms, the doublings and the weighing of buckets are most of the work.
constexpr std::size_t least_terms_in_buckets = 48;

bool has_buckets(const AlgorithmSpec& spec) {
  return spec.name() == "pippenger" || spec.name() == "bgmw";
}

bool by_buckets(const Request& request) {
  if (!request.algorithm.is_auto()) return has_buckets(request.algorithm);
  return request.shape.terms > (request.batch == 1 ? 2 : most_terms_in_a_lane);
}

/// The share of the lanes that hold work.
double filled(const Request& request, const Plan& scalar, std::size_t lanes) {
  if (by_buckets(request)) {
    const bool by_rows = scalar.algorithm.name() == "signed-table";
    return request.shape.terms >= least_terms_in_buckets && !by_rows ? 1 : 0;
  }
  const std::size_t vectors = (request.batch + lanes - 1) / lanes;
  return static_cast<double>(request.batch) / static_cast<double>(vectors * lanes);
}

}  // namespace

std::optional<std::string> faster_lanes(const Request& request, const Plan& scalar) {
  if (scalar.constant_time) return {};
  if (!request.algorithm.is_auto() && request.shape == Shape::fixed_base) return {};
  if (request.batch == 1 && request.shape.terms < least_terms_in_buckets) return {};
  for (const LaneBackend& backend : lane_backends()) {
    const double gain = filled(request, scalar, backend.lanes) * lane_gain(*request.curve, backend);
    if (gain >= least_gain) return backend.name;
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
    return algorithm_with(scalar.name() == "signed-table" ? "bgmw" : "pippenger");
  }
  if (scalar.name() == "signed-table") return scalar;
  const int w = curve.order_bits > (curve.glv ? 640 : 400) ? 6 : 5;
  if (!has_fixed_base(request.shape))
    return algorithm_with("signed-window", {{"w", w}, {"glv", curve.glv.has_value()}});
  if (request.shape.fresh() == 0) return algorithm_with("signed-table", {{"w", row_width}});
  return algorithm_with("split", {{"w", row_width}, {"w2", w}, {"second", Word{"signed-window"}}});
}

}  // namespace ecbench
