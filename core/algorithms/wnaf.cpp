#include "core/algorithms/entry.hpp"
#include "core/algorithms/estimate.hpp"
#include "core/kernel/methods/interleaved.hpp"
#include "core/recode/views/binary.hpp"

namespace ecbench {
namespace {

std::vector<Parameter> with_table_options(std::vector<Parameter> widths) {
  std::vector<Parameter> all = with_window_table(std::move(widths));
  all.insert(all.end() - 1, choice_parameter("recoder", {{"plain"}, {"fast"}}, "fast",
                                             "bit by bit, or skipping zeros"));
  return all;
}

bool is_plain(const AlgorithmSpec& spec) { return spec.is("recoder", Word{"plain"}); }

Offers naf_offers(const Setting& setting, bool has_w2) {
  ParameterGrid grid = naf_widths(setting, has_w2);
  grid.emplace_back("affine",
                    setting.shape.fresh() > 0 ? flag_values() : std::vector<ParameterValue>{true});
  grid.emplace_back("fused", flag_values());
  return grid;
}

CostEstimate estimate_whole_nafs(const AlgorithmSpec& spec, const Setting& setting,
                                 const Costs& costs) {
  return estimate_nafs(spec, setting, costs, 1);
}

Method* interleaved_method(const AlgorithmSpec& spec, const Curve& /*curve*/,
                           const Context& context) {
  return context.make<Interleaved>(Interleaving{.w = spec.integer("w"),
                                                .w2 = spec.integer(spec.has("w2") ? "w2" : "w"),
                                                .form = table_form(spec),
                                                .fused = spec.flag("fused"),
                                                .plain_recoder = is_plain(spec)});
}

}  // namespace

Algorithm naf_algorithm() {
  return {
      .name = "naf",
      .description = "Non-adjacent form, from the left",
      .source = "padhy2022 Alg. 4",
      .recoding = [](const auto&, const auto&) { return wnaf_recoding(2, false); },
      .method = [](const auto&, const auto&,
                   const Context& context) { return context.make<Interleaved>(Interleaving{}); },
      .estimate = estimate_whole_nafs};
}

Algorithm wnaf_algorithm() {
  return {
      .name = "wnaf",
      .description = "Width-w NAF over 2^(w-2) odd multiples",
      .source = "chen2023 Alg. A3",
      .parameters = with_table_options({integer_parameter("w", 2, widest_naf, 5, "window width")}),
      .choose = choose_window_table,
      .recoding = [](const AlgorithmSpec& spec,
                     const Setting&) { return wnaf_recoding(spec.integer("w"), is_plain(spec)); },
      .method = interleaved_method,
      .offers = [](const Setting& setting) { return naf_offers(setting, false); },
      .estimate = estimate_whole_nafs};
}

Algorithm interleave_algorithm() {
  return {.name = "interleave",
          .description = "Two width-w NAFs under one chain of doublings; width 1 is binary",
          .source = "sun2021 Table 2; chen2023 Alg. A1",
          .made_for = Shape::double_scalar,
          .parameters = with_table_options(
              {integer_parameter("w", 1, widest_naf, 5, "window width for the first point"),
               integer_parameter("w2", 1, widest_naf, automatic, "width for the second; auto: w")}),
          .choose =
              [](AlgorithmSpec& spec, const Setting& setting) {
                spec.choose("w2", spec.integer("w"));
                choose_window_table(spec, setting);
              },
          .recoding =
              [](const AlgorithmSpec& spec, const Setting& setting) {
                return stacked(wnaf_recoding(spec.integer("w"), is_plain(spec)),
                               wnaf_recoding(spec.integer("w2"), is_plain(spec)), setting.shape);
              },
          .method = interleaved_method,
          .offers = [](const Setting& setting) { return naf_offers(setting, true); },
          .estimate = estimate_whole_nafs,
          .most_terms = any_number};
}

}  // namespace ecbench
