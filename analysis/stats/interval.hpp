// Medians, means and their confidence intervals.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <vector>

namespace ecbench {

/// The bounds are missing when there are too few samples for them.
struct Estimate {
  double value = 0;
  std::optional<double> low, high;
};

/// Of at least one sample.
double median(std::vector<double> samples);

/// The median between two order statistics, which hold it with at least 95% confidence whatever
/// the distribution. That takes six samples.
Estimate median_estimate(std::vector<double> samples);

/// The mean of what is left without the lowest and the highest tenth.
double trimmed_mean(std::vector<double> samples);

/// Positive samples, by round.
using Series = std::map<std::size_t, double>;

/// The factor that each round has in common across the series, by Tukey's median polish of their
/// logarithms. The median factor is 1.
Series common_factors(std::span<const Series> all);

/// The mean, with Student's interval that misses with probability `risk`.
Estimate mean_estimate(std::span<const double> samples, double risk);

}  // namespace ecbench
