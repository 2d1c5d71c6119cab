// Which growth law a series of measurements follows.
#pragma once

#include <string>
#include <utility>
#include <vector>

namespace ecbench {

/// Such as `1`, `x` and `x/log^2 x`.
std::vector<std::string> growth_laws();

/// The law f for which y = c * f(x) leaves the least squared error in log y. Every x is above 1
/// and every y is positive.
std::string best_growth_law(const std::vector<std::pair<double, double>>& points);

}  // namespace ecbench
