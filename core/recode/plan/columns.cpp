#include "core/recode/plan/columns.hpp"

#include "core/base/cpu.hpp"

namespace ecbench {

ColumnPlan plan_rule(Arena& arena, const DigitRule& rule) {
  return {arena.make<RuleRecoder>(rule.recoder(arena)), rule.points(), rule.scalars()};
}

std::vector<Column> adaptive_points(int count) {
  std::vector<Column> points{{1, 0}, {0, 1},  {1, 1}, {1, -1}, {2, 1}, {2, -1},
                             {1, 2}, {1, -2}, {3, 2}, {3, -2}, {2, 3}, {2, -3}};
  points.resize(count);
  return points;
}

WindowCodes window_codes(std::span<const Column> points) {
  WindowCodes windows;
  for (int high = -single_column_points; high <= single_column_points; ++high) {
    if (high == 0) continue;
    const Column top = column_of(high, points);
    for (int low = -single_column_points; low <= single_column_points; ++low) {
      windows.codes[high + single_column_points][low + single_column_points] =
          static_cast<Code>(code_of(top + top + column_of(low, points), points));
    }
  }
  return windows;
}

const DigitRule& adaptive_rule(AdaptiveForm form) {
  return form == AdaptiveForm::jsf ? jsf_rule() : joint_naf_rule();
}

ColumnPlan plan_adaptive(Arena& arena, AdaptiveForm form, int points_held) {
  const std::vector<Column> points = adaptive_points(points_held);
  return {arena.make<AdaptiveRecoder>(adaptive_rule(form).recoder(arena),
                                      form == AdaptiveForm::improved_naf, window_codes(points)),
          points};
}

ColumnPlan plan_online(Arena& arena, int points_held) {
  const std::vector<Column> points = adaptive_points(max_adaptive_points);
  return {arena.make<OnlineRecoder>(jsf_rule().recoder(arena), window_codes(points), points_held),
          points};
}

#if ECBENCH_X86_64
extern "C" Jsf5Recoder::Assembly ecbench_jsf5_recode;  // in core/asm/x86_64/jsf5_recoder.S
bool has_jsf5_assembly() { return cpu_features().has_mulx_adx(); }
#else
constexpr Jsf5Recoder::Assembly* ecbench_jsf5_recode = nullptr;
bool has_jsf5_assembly() { return false; }
#endif

Jsf5Recoder jsf5_recoder(Arena& arena, Jsf5Variant variant) {
  if (variant < Jsf5Variant::table) return {variant, nullptr, nullptr};
  if (variant != Jsf5Variant::assembly) return {variant, arena.copy(jsf5_table()).data(), nullptr};
  return {variant, arena.copy(jsf5_table(-1)).data(), ecbench_jsf5_recode};
}

ColumnPlan plan_jsf5(Arena& arena, Jsf5Variant variant) {
  std::vector<Column> points(jsf5_points);
  for (const int x : {-3, -1, 0, 1, 3}) {
    for (const int y : {0, 1, 3}) {
      if (const int code = jsf5_code({x, y}); code > 0) points[code - 1] = {x, y};
    }
  }
  return {arena.make<Jsf5Recoder>(jsf5_recoder(arena, variant)), points};
}

}  // namespace ecbench
