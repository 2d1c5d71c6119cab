#include "analysis/markov/sampling.hpp"

#include <algorithm>
#include <boost/math/special_functions/gamma.hpp>
#include <cmath>
#include <mutex>

#include "core/base/integer.hpp"
#include "core/kernel/base/random.hpp"

namespace ecbench::markov {
namespace {

/// Each block of samples has a random stream of its own, whichever thread takes it.
constexpr std::int64_t block_samples = 512;

Scalar draw(Random& random, const Sampling& sampling) {
  Scalar k = random.bits(sampling.bits);
  const int top = sampling.bits - 1;
  if (sampling.exact_length) k.limbs[top / limb_bits] |= Limb{1} << (top % limb_bits);
  return sampling.modulus != nullptr ? to_scalar(to_integer(k) % *sampling.modulus) : k;
}

}  // namespace

void Histogram::add(std::size_t weight, std::int64_t count) {
  if (weight >= counts.size()) counts.resize(weight + 1);
  counts[weight] += count;
  samples += count;
}

double Histogram::mean() const {
  std::int64_t sum = 0;
  for (std::int64_t weight = 0; const std::int64_t count : counts) sum += weight++ * count;
  return static_cast<double>(sum) / static_cast<double>(samples);
}

double Histogram::variance() const {
  if (samples < 2) return NAN;
  double squares = 0;
  for (double deviation = -mean(); const std::int64_t count : counts) {
    squares += deviation * deviation * static_cast<double>(count);
    deviation += 1;
  }
  return squares / static_cast<double>(samples - 1);
}

int weight_of(const Recoding& recoding, const ScalarsIn& k, bool joint, DigitRows& scratch) {
  if (!joint) return recoding.additions(k, scratch);
  recoding.digits(k, scratch);
  return recoding.weight(scratch).columns;
}

std::optional<Histogram> sample_weights(const Recoding& recoding, const Sampling& sampling) {
  Histogram all;
  std::mutex lock;
  const auto sample_block = [&](std::size_t block) {
    Random random(sampling.seed, block);
    Histogram own;
    DigitRows rows;
    const std::int64_t left = sampling.samples - static_cast<std::int64_t>(block) * block_samples;
    const std::size_t each = recoding.scalars();
    std::vector<Scalar> scalars(each * std::min(block_samples, left));
    for (Scalar& k : scalars) k = draw(random, sampling);
    recoding.foresee(scalars);
    for (std::size_t i = 0; i < scalars.size(); i += each) {
      own.add(weight_of(recoding, ScalarsIn(scalars).slice(i, each), sampling.joint, rows));
    }
    const std::scoped_lock guard(lock);
    for (std::size_t weight = 0; const std::int64_t count : own.counts) all.add(weight++, count);
  };
  const std::size_t blocks = (sampling.samples + block_samples - 1) / block_samples;
  if (!for_each_index(blocks, sampling.threads, sample_block, sampling.proceed))
    return std::nullopt;
  return all;
}

std::optional<double> fit_p_value(const Histogram& histogram, const Distribution& exact) {
  constexpr double least_expected = 5;
  struct Pool {
    double expected = 0;
    double observed = 0;
  };
  std::vector<Pool> pools(1);
  double expected_after = static_cast<double>(histogram.samples);
  for (std::size_t w = 0; w < std::max(histogram.counts.size(), exact.counts.size()); ++w) {
    const Fraction probability = exact.probability(w);
    if (probability == 0 && histogram.count(w) != 0) return 0;
    if (std::min(pools.back().expected, expected_after) >= least_expected) pools.emplace_back();
    const double expected = probability.get_d() * static_cast<double>(histogram.samples);
    pools.back().expected += expected;
    pools.back().observed += static_cast<double>(histogram.count(w));
    expected_after -= expected;
  }
  if (pools.size() < 2) return std::nullopt;
  double statistic = 0;
  for (const Pool& pool : pools) {
    statistic += (pool.observed - pool.expected) * (pool.observed - pool.expected) / pool.expected;
  }
  return boost::math::gamma_q(static_cast<double>(pools.size() - 1) / 2, statistic / 2);
}

SampledDensity SampledDensity::around(double mean, double variance_of_mean) {
  const double margin = 1.96 * std::sqrt(variance_of_mean);
  return {mean, mean - margin, mean + margin};
}

SampledDensity estimate_density(const Recoding& recoding, const Sampling& sampling) {
  constexpr std::int64_t samples = 4096;
  const int period = recoding.period();
  const int short_bits = (128 + period - 1) / period * period;
  const int long_bits = max_field_bits / period * period;
  const auto at = [&](int bits) {
    const std::uint64_t seed = Random(sampling.seed, bits).next();
    return *sample_weights(recoding, {bits, samples, seed, sampling.threads, sampling.joint});
  };
  const Histogram shorter = at(short_bits);
  const Histogram longer = at(long_bits);
  const double span = long_bits - short_bits;
  return SampledDensity::around((longer.mean() - shorter.mean()) / span,
                                (longer.variance() + shorter.variance()) / samples / (span * span));
}

}  // namespace ecbench::markov
