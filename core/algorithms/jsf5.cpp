#include "core/kernel/methods/jsf5.hpp"
#include "core/algorithms/entry.hpp"
#include "core/recode/views/columns.hpp"

namespace ecbench {
namespace {

std::vector<Word> recoders() {
  return {{"plain", Jsf5Variant::plain},
          {"single-array", Jsf5Variant::single_array},
          {"table", Jsf5Variant::table},
          {"segmented", Jsf5Variant::segmented},
          {"asm", Jsf5Variant::assembly}};
}

Jsf5Variant variant_of(const AlgorithmSpec& spec) { return spec.meaning<Jsf5Variant>("recoder"); }

void choose(AlgorithmSpec& spec, const Setting& setting) {
  for (const std::string key : {"fused", "coz"}) {
    spec.choose(key, setting.group == nullptr || setting.group->co_z() != nullptr);
    if (spec.flag(key)) require_co_z(setting, key + "=true");
  }
  if (!setting.on_host && spec.is("recoder", Word{"asm"}))
    throw Unbuilt("recoder=asm is x86-64 code");
  spec.choose("recoder", Word{setting.on_host && has_jsf5_assembly() ? "asm" : "segmented"});
  if (variant_of(spec) == Jsf5Variant::assembly && !has_jsf5_assembly()) {
    throw Missing("recoder=asm needs an x86-64 processor with BMI2 and ADX", "BMI2 and ADX");
  }
}

}  // namespace

Algorithm jsf5_algorithm() {
  return {.name = "jsf5",
          .description = "Joint sparse form with the digits 0, 1, -1, 3 and -3, on an affine table",
          .source = "chen2023",
          .made_for = Shape::double_scalar,
          .parameters = {choice_parameter("recoder", recoders(), "auto",
                                          "how the digits are computed; all give the same ones"),
                         flag_parameter("fused", automatic, "add with the 2P+Q step"),
                         flag_parameter("coz", automatic,
                                        "build the table by co-Z sums and differences")},
          .choose = choose,
          .recoding = [](const AlgorithmSpec& spec,
                         const Setting& /*setting*/) { return jsf5_recoding(variant_of(spec)); },
          .method =
              [](const AlgorithmSpec& spec, const Curve&, const Context& context) {
                return context.make<Jsf5>(jsf5_recoder(context.arena, variant_of(spec)),
                                          spec.flag("coz"), spec.flag("fused"));
              }};
}

}  // namespace ecbench
