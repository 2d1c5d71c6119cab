#include "analysis/stats/leakage.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

namespace ecbench {
namespace {

using Samples = std::span<const double>;

/// With fewer in a class, t is too far from normal for the threshold.
constexpr std::size_t fewest_kept = 30;
constexpr int crops = 10;

struct Mean {
  explicit Mean(Samples samples) {
    const auto count = static_cast<double>(samples.size());
    value = std::accumulate(samples.begin(), samples.end(), 0.0) / count;
    double squares = 0;
    for (const double sample : samples) squares += (sample - value) * (sample - value);
    // A clock counts whole ticks, so no sample is known better than by rounding.
    variance = std::max(squares / (count - 1), 1.0 / 12) / count;
  }

  double value, variance;
};

Samples up_to(Samples sorted, double limit) {
  return {sorted.begin(), std::ranges::upper_bound(sorted, limit)};
}

/// One for each crop that keeps enough of both classes, and one for no crop.
std::vector<Contrast> contrasts(Samples first, Samples second) {
  std::vector<Contrast> found;
  if (std::min(first.size(), second.size()) < fewest_kept) return found;
  std::vector<double> all(first.size() + second.size());
  std::ranges::merge(first, second, all.begin());
  for (int crop = 1; crop <= crops + 1; ++crop) {
    const double limit = all[all.size() - 1 - (crop <= crops ? all.size() >> crop : 0)];
    const Samples a = up_to(first, limit), b = up_to(second, limit);
    if (std::min(a.size(), b.size()) < fewest_kept) continue;
    const Mean of_a(a), of_b(b);
    const double difference = of_a.value - of_b.value;
    found.push_back({std::abs(difference) / std::sqrt(of_a.variance + of_b.variance), difference});
  }
  return found;
}

}  // namespace

Contrast strongest_contrast(Samples first, Samples second) {
  const std::vector<Contrast> all = contrasts(first, second);
  return all.empty() ? Contrast{} : std::ranges::max(all, {}, &Contrast::t);
}

// Cropping hides part of a shift, so the standard error would promise too much. The shift is tried
// instead, on a copy of the samples. Chance then moves t by a standard normal amount.
std::optional<double> detectable_shift(Samples samples) {
  if (samples.size() < fewest_kept) return {};
  constexpr double sure = leak_threshold + 1.645;
  std::vector<double> shifted(samples.size());
  const auto is_seen = [&](double shift) {
    std::ranges::transform(samples, shifted.begin(), [&](double time) { return time + shift; });
    return std::ranges::any_of(contrasts(shifted, samples), [](const Contrast& contrast) {
      return contrast.difference > 0 && contrast.t >= sure;
    });
  };
  double seen = 1;
  while (!is_seen(seen)) seen *= 2;
  for (double step = seen / 4; step > seen / 64; step /= 2) {
    if (is_seen(seen - step)) seen -= step;
  }
  return seen;
}

}  // namespace ecbench
