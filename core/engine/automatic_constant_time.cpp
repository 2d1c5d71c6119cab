#include "core/engine/automatic_constant_time.hpp"

#include "core/algorithms/signed_table.hpp"
#include "core/backends/backends.hpp"
#include "core/backends/lanes.hpp"
#include "core/base/errors.hpp"
#include "core/curve/form.hpp"
#include "core/kernel/methods/comb.hpp"

namespace ecbench {
namespace {

/// In field products.
constexpr double doubling_cost = 7.5, addition_cost = 11.5, entry_cost = 22;

int fresh_width(const Curve& curve) { return curve.order_bits < 160 ? 4 : 5; }

AlgorithmSpec for_fresh_point(const Curve& curve) {
  return algorithm_with("signed-window", {{"w", fresh_width(curve)}, {"glv", curve.has_glv()}});
}

/// The cheapest comb, building it included when the request says how often it is used. A comb needs
/// fewer entries than signed-table for as many additions, and so was never the slower.
AlgorithmSpec for_fixed_base(const Request& request, const Setting& setting) {
  const Curve& curve = setting.curve;
  const int bits = curve.order_bits;
  const std::size_t budget = std::min(most_scanned_table_bytes, request.memory_limit / 4);
  const double uses = static_cast<double>(request.uses.value_or(SIZE_MAX));
  // A scan's time goes with the bytes of an entry, and a product's with their square.
  const double scan_cost = 16.0 / std::max(curve.field_bits, 128);

  AlgorithmSpec best = for_fresh_point(curve);
  double least =
      bits * (doubling_cost / (curve.has_glv() ? 2 : 1) + addition_cost / fresh_width(curve));
  for (int w = 2; w <= 8; ++w) {
    const int entries = 1 << (w - 1), columns = ceiling_ratio(bits, w);
    for (int v = 1; v <= columns && v * entries * setting.entry_bytes() <= budget; ++v) {
      const double cost = columns * (addition_cost + entries * scan_cost) +
                          (ceiling_ratio(columns, v) - 1) * doubling_cost +
                          (v * entries * entry_cost + 2 * bits * doubling_cost) / uses;
      if (cost >= least) continue;
      least = cost;
      best = algorithm_with("signed-comb", {{"w", w}, {"v", v}});
    }
  }
  return best;
}

}  // namespace

std::string constant_time_coordinates(const Request& request) {
  const Curve& curve = *request.curve;
  if (curve.field->characteristic == 2) return "xz";
  return curve.form->fastest_system(curve, {.ladder = request.shape.x_alone, .needs_extras = true});
}

AlgorithmSpec constant_time_algorithm(const Request& request, const Group& group) {
  if (request.shape.terms > 1) {
    throw Unbuilt("constant-time code multiplies one scalar, and this workload has more");
  }
  if (lanes_of(request.backend) > 1) throw Unbuilt("lanes are not constant time");
  const std::string backend = resolve_backend(*request.curve, request.backend);
  if (!has_constant_time_field(backend)) {
    throw Unbuilt("the " + backend + " back end is not constant time");
  }
  if (group.x_only() != nullptr) return algorithm_with("montgomery-ladder");
  if (group.constant_time() == nullptr) throw Unbuilt(lacks_constant_time);
  const Setting setting{*request.curve, &group, request.shape};
  return has_fixed_base(request.shape) ? for_fixed_base(request, setting)
                                       : for_fresh_point(setting.curve);
}

}  // namespace ecbench
