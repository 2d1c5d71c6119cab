#include "core/kernel/methods/bucket_windows.hpp"
#include "core/algorithms/entry.hpp"
#include "core/recode/plan/halving.hpp"
#include "core/recode/views/binary.hpp"
#include "core/recode/views/on_curve.hpp"

namespace ecbench {
namespace {

Parameter width_parameter() {
  return integer_parameter("w", 1, 12, 4, "window width, for 2^(w-2) buckets; 1 is binary");
}

void require_halving(AlgorithmSpec& /*spec*/, const Setting& setting) {
  if (!can_halve(setting.curve)) {
    const bool has_halves = setting.curve.field->characteristic == 2 && setting.curve.n % 2 == 1;
    throw Unsupported(has_halves ? Cause::unbuilt : Cause::impossible,
                      "halve-and-add needs a binary curve of cofactor 2, and G of odd order");
  }
  if (setting.group != nullptr && setting.group->halving() == nullptr) {
    throw Unbuilt("halve-and-add needs point halving, which these coordinates lack");
  }
}

}  // namespace

Algorithm yao_algorithm() {
  return {.name = "yao",
          .description = "Width-w NAF from the right, with a bucket for each digit and no table",
          .source = "Yao 1976; Moeller 2002",
          .parameters = {width_parameter()},
          .recoding = [](const AlgorithmSpec& spec,
                         const Setting&) { return wnaf_recoding(spec.integer("w"), false); },
          .method = method_of_width<Yao>};
}

Algorithm halve_and_add_algorithm() {
  return {.name = "halve-and-add",
          .description = "Point halving in place of doubling, on binary curves of cofactor 2",
          .source = "Knudsen 1999; Schroeppel 2000",
          .parameters = {width_parameter()},
          .choose = require_halving,
          .recoding =
              [](const AlgorithmSpec& spec, const Setting& setting) {
                return halving_recoding(setting.curve, spec.integer("w"));
              },
          .method =
              [](const AlgorithmSpec& spec, const Curve& curve, const Context& context) {
                const HalvingRecoder recoder =
                    plan_halving(context.arena, curve, spec.integer("w"));
                return context.make<HalveAndAdd>(recoder, plan_quadratic(context.arena, curve));
              },
          .usual_curve = "B-283"};
}

}  // namespace ecbench
