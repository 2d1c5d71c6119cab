// Column recoders with their constants, made in an arena.
#pragma once

#include "core/kernel/recode/adaptive.hpp"
#include "core/kernel/recode/jsf5.hpp"
#include "core/recode/plan/digit_rule.hpp"

namespace ecbench {

struct ColumnPlan {
  const ColumnRecoder* recoder;
  std::vector<Column> points;  ///< what its codes stand for
  int scalars = 2;
};

ColumnPlan plan_rule(Arena& arena, const DigitRule& rule);

/// The first `count` of P, Q, P+Q, P-Q, 2P+Q, 2P-Q, P+2Q, P-2Q, 3P+2Q, 3P-2Q, 2P+3Q and 2P-3Q.
std::vector<Column> adaptive_points(int count);
WindowCodes window_codes(std::span<const Column> points);

enum class AdaptiveForm { naf, improved_naf, jsf };

const DigitRule& adaptive_rule(AdaptiveForm form);
ColumnPlan plan_adaptive(Arena& arena, AdaptiveForm form, int points_held);
/// Its points are all that it may choose.
ColumnPlan plan_online(Arena& arena, int points_held);

/// Whether this build and this processor have Jsf5Variant::assembly.
bool has_jsf5_assembly();
Jsf5Recoder jsf5_recoder(Arena& arena, Jsf5Variant variant);
ColumnPlan plan_jsf5(Arena& arena, Jsf5Variant variant);

}  // namespace ecbench
