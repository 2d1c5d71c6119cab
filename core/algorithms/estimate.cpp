#include "core/algorithms/estimate.hpp"

#include <algorithm>

#include "core/kernel/methods/comb.hpp"
#include "core/kernel/methods/interleaved.hpp"

namespace ecbench {
namespace {

/// Enough to tell whether lanes pay, for an algorithm that does not estimate itself.
CostEstimate like_a_window(const Setting& setting, const Costs& costs) {
  const Costs& own = costs.listed();
  return {own.pace, scalar_bits(setting) * (own.doubling + (own.mixed_add + own.look_up) / 4)};
}

CostEstimate estimate_method(const AlgorithmSpec& spec, const Setting& setting,
                             const Costs& costs) {
  const auto& own = spec.algorithm->estimate;
  return own ? own(spec, setting, costs) : like_a_window(setting, costs);
}

/// The inversions of an operation that makes the tables of its fresh points affine. Co-Z chains
/// share one in pairs, or among the 16 tables that a batch keeps together.
double table_inversions(const Setting& setting) {
  const std::size_t fresh = setting.shape.fresh();
  if (fresh == 0 || setting.group->co_z() == nullptr) return static_cast<double>(fresh);
  const auto together = static_cast<double>(std::min(setting.batch, 16 / fresh));
  return together > 1 ? 1 / together : std::ceil(static_cast<double>(fresh) / 2);
}

}  // namespace

CostEstimate estimate(const AlgorithmSpec& spec, const Setting& setting, const Costs& costs) {
  CostEstimate whole = setting.shape.terms > most_terms(spec)
                           ? term_by_term(spec, spec, setting, costs)
                           : estimate_method(spec, setting, costs);
  const Costs& last = whole.pace == Pace::by_digits ? costs : costs.regular();
  whole.each += std::exchange(whole.doublings, 0) + last.finish;
  return whole;
}

CostEstimate term_by_term(const AlgorithmSpec& leading, const AlgorithmSpec& rest,
                          const Setting& setting, const Costs& costs) {
  const Shape shape = setting.shape;
  CostEstimate sum{.pace = costs.listed().pace};
  const auto add = [&](const AlgorithmSpec& spec, Shape own, std::size_t terms) {
    if (terms == 0) return;
    Setting alone = setting;
    alone.shape = own;
    alone.batch = 1;
    alone.alike = terms;
    const CostEstimate one = estimate_method(spec, alone, costs);
    const auto count = static_cast<double>(terms);
    if (is_in_lanes(one.pace)) {
      sum.each += count * one.each;
      sum.doublings = std::max(sum.doublings, one.doublings);
    } else {
      sum.pace = Pace::by_digits;
      sum.each += count * (one.each + one.doublings + costs.add);
    }
    sum.set_up += count * one.set_up;
    sum.static_points += count * one.static_points;
    sum.other_points += count * one.other_points;
  };
  add(leading, has_fixed_base(shape) ? Shape::fixed_base : Shape::variable_base, shape.leading());
  add(rest, Shape::variable_base, shape.terms - shape.leading());
  return sum;
}

std::vector<AlgorithmSpec> specs_of(const AlgorithmSpec& spec, const ParameterGrid& grid) {
  std::vector<AlgorithmSpec> specs = {spec};
  for (const auto& [key, values] : grid) {
    std::vector<AlgorithmSpec> longer;
    for (const AlgorithmSpec& shorter : specs) {
      for (const ParameterValue& value : values) longer.emplace_back(shorter).set(key, value);
    }
    specs = std::move(longer);
  }
  return specs;
}

std::vector<ParameterValue> from_to(int least, int most) {
  std::vector<ParameterValue> values;
  for (int i = least; i <= most; ++i) values.emplace_back(i);
  return values;
}

std::vector<ParameterValue> flag_values(bool possible) {
  if (possible) return {false, true};
  return {false};
}

double scalar_bits(const Setting& setting, int parts) {
  long exponent = 0;
  const double fraction = mpz_get_d_2exp(&exponent, setting.curve.n.get_mpz_t());
  const double bits = std::log2(fraction) + static_cast<double>(exponent);
  return parts > 1 ? bits / parts - 0.8 : bits * setting.scalar_share;
}

CostEstimate estimate_nafs(const AlgorithmSpec& spec, const Setting& setting, const Costs& costs,
                           int parts) {
  const bool fused = spec.flag("fused"), affine = !spec.is("affine", false);
  if (fused && setting.group->co_z() == nullptr) return {.each = never};
  const Shape shape = setting.shape;
  const Overheads& overheads = costs.overheads;
  const double bits = scalar_bits(setting, parts),
               streams = parts * static_cast<double>(shape.terms);
  const double mixed_add = fused ? costs.fused : costs.mixed_add;
  CostEstimate sum{.doublings = bits * costs.doubling};
  double additions = 0;
  bool inverts = false;
  const auto add = [&](int w, bool fixed, std::size_t count) {
    const auto terms = static_cast<double>(count);
    const double entries = odd_multiple_count(w), points = terms * parts * entries;
    double addition = mixed_add, table = costs.read + costs.images(parts, entries);
    if (entries > 1 && (affine || fixed)) {
      table += entries * costs.entry;
      inverts = inverts || (!fixed && count > 0);
    } else if (entries > 1) {
      table += costs.doubling + (entries - 1) * costs.add;
      addition += (costs.add - mixed_add) * (1 - 1 / entries);
    }
    addition += overheads.cache_miss * setting.beyond_cache(points);
    const double digits = terms * parts * naf_weight(bits, w);
    additions += digits;
    sum.each += digits * (addition + overheads.naf_digit + streams * overheads.stream);
    sum.each += parts > 1 ? terms * overheads.split : 0;
    sum.hold(fixed, points, terms * table);
  };
  const int w = spec.has("w") ? spec.integer("w") : 2;
  add(w, has_fixed_base(shape), shape.leading());
  add(spec.has("w2") ? spec.integer("w2") : w, false, shape.terms - shape.leading());
  sum.each += costs.run * bits * (1 - std::exp(-additions / bits));
  if (inverts) sum.each += table_inversions(setting) * costs.inversion;
  return sum;
}

ParameterGrid naf_widths(const Setting& setting, bool has_w2) {
  constexpr int widest_fresh = 7;
  const Shape shape = setting.shape;
  ParameterGrid grid = {{"w", from_to(2, has_fixed_base(shape) ? widest_naf : widest_fresh)}};
  if (has_w2 && shape.terms > shape.leading()) grid.emplace_back("w2", from_to(2, widest_fresh));
  return grid;
}

CostEstimate estimate_comb(const CombShape& comb, double entries, const Setting& setting,
                           const Costs& costs, const Costs& own) {
  const double points = entries * comb.runs;
  const double column = own.regular_addition(entries) + comb.w * own.overheads.tooth +
                        own.overheads.stall * setting.beyond_cache(points);
  CostEstimate sum{own.pace, comb.columns * column, (comb.run - 1) * (own.doubling + own.run)};
  const bool fixed = has_fixed_base(setting.shape);
  const Costs& builder = costs.building(fixed);
  sum.hold(fixed, points,
           points * (builder.add + builder.normalize) +
               2 * setting.curve.order_bits * builder.doubling + comb.w * builder.inversion);
  return sum;
}

Offers comb_offers(const Setting& setting) {
  if (setting.shape.fresh() > 0) return {};
  return ParameterGrid{{"w", from_to(2, 16)}, {"v", {1, 2, 3, 4, 6, 8, 11, 16, 22, 32, 64}}};
}

std::size_t static_budget(const Setting& setting) {
  constexpr std::size_t on_microcontroller = 64 << 10, mebibyte = 1 << 20, many = 1024;
  if (!setting.on_host) return on_microcontroller;
  const std::size_t batch = setting.shape.fresh() == 0 ? setting.batch : 1;
  return (std::max(batch, setting.shape.fixed) >= many ? 256 : 16) * mebibyte;
}

}  // namespace ecbench
