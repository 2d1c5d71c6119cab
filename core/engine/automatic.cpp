#include "core/engine/automatic.hpp"

#include <fmt/format.h>

#include "core/algorithms/signed_table.hpp"
#include "core/curve/form.hpp"

namespace ecbench {
namespace {

int tnaf_width(const Curve& curve) { return curve.order_bits > 320 ? 6 : 5; }

std::string fresh_table(const Curve& curve, const char* key = "w") {
  return fmt::format("{}={},affine={}", key, curve.form->fresh_width(curve),
                     curve.form->affine_table_pays(curve));
}

std::string for_fresh_point(const Curve& curve) {
  if (curve.glv) return "glv:w=5";
  if (curve.frobenius) return fmt::format("tnaf:w={}", tnaf_width(curve));
  return "wnaf:" + fresh_table(curve);
}

/// The width from `least` to `most` with the fewest additions, building the table included when
/// the request says how often it is used.
template <class Entries, class Additions>
int cheapest_width(const Request& request, int least, int most, Entries entries,
                   Additions additions) {
  const double uses = static_cast<double>(request.uses.value_or(SIZE_MAX));
  const auto cost = [&](int w) { return static_cast<double>(entries(w)) + uses * additions(w); };
  const std::size_t point_bytes = 2 * request.curve->limbs * sizeof(Limb);
  int best = least;
  for (int w = least + 1; w <= most && entries(w) * point_bytes <= request.memory_limit / 2; ++w) {
    if (cost(w) < cost(best)) best = w;
  }
  return best;
}

int row_width(const Request& request) {
  const Curve& curve = *request.curve;
  return cheapest_width(
      request, 1, signed_table_width(curve, request.shape == Shape::fixed_base ? request.batch : 1),
      [&](int w) { return signed_table_points(curve, w); },
      [&](int w) { return (curve.order_bits + w - 1) / w; });
}

/// Beside a fresh point the doublings are paid for already, so a wide NAF beats signed-table's
/// rows.
std::string for_fixed_and_fresh_point(const Request& request) {
  const Curve& curve = *request.curve;
  if (curve.frobenius) {
    return fmt::format("split:w={},w2={},second=tnaf", row_width(request), tnaf_width(curve));
  }
  const int w = cheapest_width(
      request, 2, std::min(16, curve.order_bits / 2 + 2),
      [&](int width) { return std::size_t{curve.glv ? 2U : 1U} << (width - 2); },
      [&](int width) { return curve.order_bits / (width + 1.0); });
  if (curve.glv) return fmt::format("glv:w={},w2=5", w);
  return fmt::format("interleave:w={},{}", w, fresh_table(curve, "w2"));
}

std::string choice(const Request& request) {
  const Curve& curve = *request.curve;
  constexpr std::size_t uses_that_repay_rows = 4;
  switch (request.shape) {
    case Shape::fixed_base:
      if (request.uses.value_or(SIZE_MAX) < uses_that_repay_rows) break;
      return fmt::format("signed-table:w={}", row_width(request));
    case Shape::fixed_double_scalar:
      return for_fixed_and_fresh_point(request);
    case Shape::double_scalar:
      if (curve.glv || curve.frobenius) break;
      return "interleave:" + fresh_table(curve);
    case Shape::variable_base:
      break;
  }
  return for_fresh_point(curve);
}

}  // namespace

AlgorithmSpec automatic_algorithm(const Request& request) {
  return parse_algorithm(choice(request));
}

std::string automatic_coordinates(const Request& request, const AlgorithmSpec& algorithm) {
  return request.curve->form->fastest_system(
      *request.curve,
      {.only_adds = algorithm.name() == "signed-table",
       .in_affine = request.shape == Shape::fixed_base && request.batch >= least_affine_batch,
       .needs_extras = !request.algorithm.is_auto()});
}

}  // namespace ecbench
