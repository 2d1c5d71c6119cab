#include "core/engine/automatic_lanes.hpp"

#include "core/backends/lanes.hpp"

namespace ecbench {
namespace {

/// A longer sum is faster by buckets, with their additions in lanes, than in a lane of its own.
constexpr std::size_t most_terms_in_a_lane = 16;

bool by_buckets(const Request& request) {
  return request.shape.terms > (request.batch == 1 ? 2 : most_terms_in_a_lane);
}

/// How much faster a lane's product must be, to make up for all else that lanes cost: regular
/// digits, or fetching the points of a bucket or a table, and the work that stays scalar.
double least_gain(const Request& request) {
  const auto terms = static_cast<double>(request.shape.terms);
  if (by_buckets(request)) return 1.45 + 40 / terms;
  return request.shape.fresh() == 0 ? 1.6 : 1.45;
}

}  // namespace

std::optional<std::string> faster_lanes(const Request& request, const Plan& scalar) {
  if (scalar.constant_time) return {};
  if (!request.algorithm.is_auto() && request.shape == Shape::fixed_base) return {};
  for (const LaneBackend& backend : lane_backends()) {
    const std::size_t vectors = (request.batch + backend.lanes - 1) / backend.lanes;
    const double filled = by_buckets(request) ? 1
                                              : static_cast<double>(request.batch) /
                                                    static_cast<double>(vectors * backend.lanes);
    if (filled < 0.4) continue;
    if (filled * lane_gain(*request.curve, backend) >= least_gain(request)) return backend.name;
  }
  return {};
}

AlgorithmSpec algorithm_in_lanes(const Request& request, const Group& group,
                                 const AlgorithmSpec& scalar, int row_width) {
  const Curve& curve = *request.curve;
  if (scalar.name() == "signed-table" || group.x_only() != nullptr) return scalar;
  if (by_buckets(request) && group.affine_sums() != nullptr) {
    return scalar.name() == "bgmw" ? scalar : algorithm_with("pippenger");
  }
  const int w = curve.order_bits > (curve.glv ? 640 : 400) ? 6 : 5;
  if (!has_fixed_base(request.shape))
    return algorithm_with("signed-window", {{"w", w}, {"glv", curve.glv.has_value()}});
  if (request.shape.fresh() == 0) return algorithm_with("signed-table", {{"w", row_width}});
  return algorithm_with("split", {{"w", row_width}, {"w2", w}, {"second", Word{"signed-window"}}});
}

}  // namespace ecbench
