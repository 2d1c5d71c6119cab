#include "core/engine/automatic.hpp"

#include "core/algorithms/signed_table.hpp"
#include "core/algorithms/sums.hpp"
#include "core/backends/lanes.hpp"
#include "core/curve/form.hpp"
#include "core/engine/automatic_constant_time.hpp"
#include "core/engine/automatic_lanes.hpp"

namespace ecbench {
namespace {

int tnaf_width(const Curve& curve) { return curve.order_bits > 320 ? 6 : 5; }

/// `name` with the table of a fresh point, whose width is the parameter `key`.
AlgorithmSpec with_fresh_table(const char* name, const Curve& curve, const char* key = "w") {
  return algorithm_with(name, {{key, curve.form->fresh_width(curve)},
                               {"affine", curve.form->affine_table_pays(curve)}});
}

AlgorithmSpec for_fresh_points(const Curve& curve, Shape shape) {
  if (curve.has_glv()) return algorithm_with("glv", {{"w", 5}});
  if (curve.frobenius() != nullptr) return algorithm_with("tnaf", {{"w", tnaf_width(curve)}});
  return with_fresh_table(shape.terms > 1 ? "interleave" : "wnaf", curve);
}

/// Whether `auto` is signed-table.
bool takes_rows(const Request& request) {
  constexpr std::size_t uses_that_repay_rows = 4;
  return request.shape.fresh() == 0 && request.uses.value_or(SIZE_MAX) >= uses_that_repay_rows;
}

/// The width from `least` to `most` with the fewest additions, building the table included when
/// the request says how often it is used.
template <class Entries, class Additions>
int cheapest_width(const Request& request, const Setting& setting, int least, int most,
                   Entries entries, Additions additions) {
  const double uses = static_cast<double>(request.uses.value_or(SIZE_MAX));
  const auto cost = [&](int w) { return static_cast<double>(entries(w)) + uses * additions(w); };
  const std::size_t budget = request.memory_limit / 2 / request.shape.fixed;
  int best = least;
  for (int w = least + 1; w <= most && entries(w) * setting.entry_bytes() <= budget; ++w) {
    if (cost(w) < cost(best)) best = w;
  }
  return best;
}

int row_width(const Request& request, const Setting& setting) {
  const int bits = setting.curve.order_bits;
  return cheapest_width(
      request, setting, 1,
      signed_table_width(setting, request.shape == Shape::fixed_base ? request.batch : 1),
      [&](int w) { return SignedRows(bits, w).points(); },
      [&](int w) { return SignedRows(bits, w).count; });
}

/// Beside a fresh point the doublings are paid for already, so a wide NAF beats signed-table's
/// rows.
AlgorithmSpec for_fixed_and_fresh_points(const Request& request, const Setting& setting) {
  const Curve& curve = setting.curve;
  if (curve.frobenius() != nullptr) {
    return algorithm_with(
        "split",
        {{"w", row_width(request, setting)}, {"w2", tnaf_width(curve)}, {"second", Word{"tnaf"}}});
  }
  AlgorithmSpec spec = curve.has_glv() ? algorithm_with("glv", {{"w2", 5}})
                                       : with_fresh_table("interleave", curve, "w2");
  spec.set("w",
           cheapest_width(
               request, setting, 2, std::min(16, curve.order_bits / 2 + 2),
               [&](int width) { return std::size_t{curve.has_glv() ? 2U : 1U} << (width - 2); },
               [&](int width) { return curve.order_bits / (width + 1.0); }));
  return spec;
}

/// For more than two terms. It needs no group, since the coordinates follow from it.
const char* fastest_for_sum(const Request& request) {
  const Shape shape = request.shape;
  const CurvePtr model =
      model_for(request.curve, request.coordinates == "auto"
                                   ? request.curve->form->fastest_system(*request.curve, {})
                                   : request.coordinates)
          .curve;
  const Setting setting{*model, nullptr, shape};
  const PointCosts costs = model->form->costs();
  const bool glv = model->has_glv(), affine = costs.shared > 0;
  std::vector<std::pair<double, const char*>> choices = {
      {straus_estimate(*model, shape, glv).cost, "straus"},
      {pippenger_estimate(*model, shape, glv, affine).cost, "pippenger"}};
  if (shape.fresh() == 0 && !request.uses) {
    const SignedRows rows(model->order_bits, signed_table_width(setting, 1));
    const std::size_t budget = std::min(static_budget(shape, 1), request.memory_limit / 2);
    choices.emplace_back(bgmw_estimate(setting, affine, budget).cost, "bgmw");
    if (rows.points() * shape.terms * setting.entry_bytes() <= budget) {
      choices.emplace_back((rows.count * costs.bucket + costs.add) * shape.terms, "signed-table");
    }
  }
  return std::ranges::min(choices, {}, &std::pair<double, const char*>::first).second;
}

AlgorithmSpec scalar_algorithm(const Request& request, const Group& group) {
  const Shape shape = request.shape;
  const Setting setting{*request.curve, &group, shape};
  if (group.x_only() != nullptr) return algorithm_with("montgomery-ladder");
  if (shape.terms > 2) return algorithm_with(fastest_for_sum(request));
  if (takes_rows(request))
    return algorithm_with("signed-table", {{"w", row_width(request, setting)}});
  if (shape.fixed > 0 && shape.fresh() > 0) return for_fixed_and_fresh_points(request, setting);
  return for_fresh_points(setting.curve, shape);
}

}  // namespace

AlgorithmSpec automatic_algorithm(const Request& request, const Group& group) {
  if (asks_constant_time(request.algorithm)) return constant_time_algorithm(request, group);
  const AlgorithmSpec scalar = scalar_algorithm(request, group);
  if (lanes_of(request.backend) == 1) return scalar;
  const Setting setting{*request.curve, &group, request.shape};
  return algorithm_in_lanes(request, group, scalar,
                            has_fixed_base(request.shape) ? row_width(request, setting) : 0);
}

std::vector<AlgorithmSpec> leaner_algorithms(const Request& request) {
  const Curve& curve = *request.curve;
  if (asks_constant_time(request.algorithm)) return {algorithm_with("montgomery-ladder")};
  std::multimap<double, AlgorithmSpec> by_cost;
  for (const bool glv : {true, false}) {
    if (request.shape.terms <= 2 || (glv && !curve.has_glv())) continue;
    for (const bool affine : {true, false}) {
      for (int w = pippenger_estimate(curve, request.shape, glv, affine).w; w > 0; --w) {
        by_cost.emplace(pippenger_estimate(curve, request.shape, glv, affine, true, w).cost,
                        algorithm_with("pippenger", {{"w", w}, {"glv", glv}, {"affine", affine}}));
      }
    }
  }
  std::vector<AlgorithmSpec> specs;
  for (const auto& [cost, spec] : by_cost) specs.push_back(spec);
  for (int w = 5; w > 2; --w) specs.push_back(algorithm_with("wnaf", {{"w", w}}));
  specs.push_back(algorithm_with("naf"));
  return specs;
}

std::string automatic_coordinates(const Request& request) {
  const AlgorithmSpec& spec = request.algorithm;
  if (asks_constant_time(spec)) return constant_time_coordinates(request);
  const bool long_sum = request.shape.terms > 2;
  const bool only_adds = !spec.is_auto() ? spec.algorithm->mostly_adds
                         : long_sum
                             ? algorithm_with(fastest_for_sum(request)).algorithm->mostly_adds
                             : takes_rows(request);
  const bool batched =
      request.shape == Shape::fixed_base && request.batch >= SignedTable::least_affine_batch;
  return request.curve->form->fastest_system(
      *request.curve,
      {.only_adds = only_adds,
       .in_affine = batched || long_sum,
       .ladder = request.shape.x_alone || (!spec.is_auto() && spec.algorithm->runs_on_x_alone),
       .needs_extras = !spec.is_auto() || long_sum});
}

}  // namespace ecbench
