// The widths, offers and estimates of the methods for sums.
#pragma once

#include "core/algorithms/estimate.hpp"

namespace ecbench {

inline constexpr int widest_buckets = 24;

/// What `w=auto` stands for, once the other parameters are settled. It rests on round costs that
/// are the same for every field and system, so that rows which name a method stay comparable.
int usual_straus_width(const AlgorithmSpec& spec, const Setting& setting);
int usual_pippenger_width(const AlgorithmSpec& spec, const Setting& setting);
int usual_bgmw_width(const AlgorithmSpec& spec, const Setting& setting);

Offers straus_offers(const Setting& setting);
Offers pippenger_offers(const Setting& setting);
Offers bgmw_offers(const Setting& setting);

CostEstimate estimate_straus(const AlgorithmSpec& spec, const Setting& setting, const Costs& costs);
CostEstimate estimate_pippenger(const AlgorithmSpec& spec, const Setting& setting,
                                const Costs& costs);
CostEstimate estimate_bgmw(const AlgorithmSpec& spec, const Setting& setting, const Costs& costs);

}  // namespace ecbench
