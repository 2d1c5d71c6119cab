// Estimates of whole sums, and what the entries' own estimates share.
#pragma once

#include "core/algorithms/algorithm.hpp"

namespace ecbench {

struct CombShape;

/// For any algorithm and shape, in a setting that has a group. The spec need spell out only what
/// the algorithm's offers do. The result's `each` is the whole of an operation.
CostEstimate estimate(const AlgorithmSpec& spec, const Setting& setting, const Costs& costs);

/// Of a sum whose leading terms each take `leading`, and whose others each take `rest`.
CostEstimate term_by_term(const AlgorithmSpec& leading, const AlgorithmSpec& rest,
                          const Setting& setting, const Costs& costs);

/// Each combination of the grid's values, set on `spec`.
std::vector<AlgorithmSpec> specs_of(const AlgorithmSpec& spec, const ParameterGrid& grid);

std::vector<ParameterValue> from_to(int least, int most);
/// False, and then true where it is `possible`.
std::vector<ParameterValue> flag_values(bool possible = true);

using Offers = std::optional<ParameterGrid>;

/// For an algorithm without parameters that is worth trying anywhere.
inline Offers offer_as_it_is(const Setting& /*setting*/) { return ParameterGrid{}; }

/// The bits of each part of a scalar, as a main loop sees it.
double scalar_bits(const Setting& setting, int parts = 1);

/// The digits of a width-w NAF that are not zero. Width 1 is binary.
inline double naf_weight(double bits, int w) { return bits / (w + 1) + 0.5; }
inline double odd_multiple_count(int w) { return w > 2 ? 1 << (w - 2) : 1; }

/// Of `Interleaved`, from the parameters w, w2, affine and fused. Without them it is one NAF.
CostEstimate estimate_nafs(const AlgorithmSpec& spec, const Setting& setting, const Costs& costs,
                           int parts);
/// The widths worth trying for the first point of such a sum, and for the others.
ParameterGrid naf_widths(const Setting& setting, bool has_w2);

/// Of a comb whose runs have so many entries each, and whose additions are on `own` costs.
CostEstimate estimate_comb(const CombShape& comb, double entries, const Setting& setting,
                           const Costs& costs, const Costs& own);
Offers comb_offers(const Setting& setting);

/// The most that the tables of the fixed bases should take together, unasked.
std::size_t static_budget(const Setting& setting);

}  // namespace ecbench
