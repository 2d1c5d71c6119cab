#include "analysis/stats/interval.hpp"

#include <algorithm>
#include <boost/math/distributions/students_t.hpp>
#include <cmath>
#include <numeric>

namespace ecbench {
namespace {

/// The largest r for which fewer than r of n fair coins show heads with probability at most 2.5%.
std::size_t lower_rank(std::size_t n) {
  double log_term = -static_cast<double>(n) * std::log(2.0);
  double tail = 0;
  for (std::size_t heads = 0;; ++heads) {
    tail += std::exp(log_term);
    if (tail > 0.025) return heads;
    log_term += std::log(static_cast<double>(n - heads) / static_cast<double>(heads + 1));
  }
}

}  // namespace

double median(std::vector<double> samples) { return median_estimate(std::move(samples)).value; }

Estimate median_estimate(std::vector<double> samples) {
  std::ranges::sort(samples);
  const std::size_t n = samples.size(), rank = lower_rank(n);
  const double middle = (samples[(n - 1) / 2] + samples[n / 2]) / 2;
  if (rank == 0) return {middle};
  return {middle, samples[rank - 1], samples[n - rank]};
}

double trimmed_mean(std::vector<double> samples) {
  std::ranges::sort(samples);
  const auto cut = static_cast<std::ptrdiff_t>(samples.size() / 10);
  return std::accumulate(samples.begin() + cut, samples.end() - cut, 0.0) /
         static_cast<double>(samples.size() - 2 * cut);
}

Series common_factors(std::span<const Series> all) {
  constexpr int sweeps = 3;
  std::size_t longest = 0;
  for (const Series& series : all) longest = std::max(longest, series.size());
  Series levels;
  for (int sweep = 0; sweep < sweeps; ++sweep) {
    std::map<std::size_t, std::vector<double>> residuals;
    for (const Series& series : all) {
      // A series with gaps may have met only slow rounds, so it waits until those are known.
      if (sweep == 0 && series.size() < longest) continue;
      std::vector<double> levelled;
      for (const auto& [round, sample] : series)
        levelled.push_back(std::log(sample) - levels[round]);
      const double own = median(levelled);
      for (const auto& [round, sample] : series) residuals[round].push_back(std::log(sample) - own);
    }
    for (const auto& [round, values] : residuals) levels[round] = median(values);
  }
  std::vector<double> values;
  for (const auto& [round, level] : levels) values.push_back(level);
  const double middle = values.empty() ? 0 : median(values);
  for (auto& [round, level] : levels) level = std::exp(level - middle);
  return levels;
}

Estimate mean_estimate(std::span<const double> samples, double risk) {
  const auto n = static_cast<double>(samples.size());
  const double mean = std::accumulate(samples.begin(), samples.end(), 0.0) / n;
  if (samples.size() < 2) return {mean};
  double squares = 0;
  for (const double sample : samples) squares += (sample - mean) * (sample - mean);
  const double t = quantile(complement(boost::math::students_t(n - 1), risk / 2));
  const double margin = t * std::sqrt(squares / (n - 1) / n);
  return {mean, mean - margin, mean + margin};
}

}  // namespace ecbench
