// The real recoders on seeded scalars.
#pragma once

#include <optional>

#include "analysis/markov/distribution.hpp"
#include "analysis/markov/parallel.hpp"
#include "core/recode/views/recoding.hpp"

namespace ecbench::markov {

struct Sampling {
  int bits;
  std::int64_t samples;
  std::uint64_t seed;
  int threads = 0;
  bool joint = false;
  bool exact_length = false;
  const mpz_class* modulus = nullptr;  ///< the scalars are reduced by it
  Proceed proceed;
};

struct Histogram {
  std::vector<std::int64_t> counts;  ///< by weight
  std::int64_t samples = 0;

  void add(std::size_t weight, std::int64_t count = 1);
  [[nodiscard]] std::int64_t count(std::size_t weight) const {
    return weight < counts.size() ? counts[weight] : 0;
  }
  /// Not finite when there are too few samples.
  [[nodiscard]] double mean() const;
  [[nodiscard]] double variance() const;
};

/// The additions, or with `joint` the columns that hold any.
int weight_of(const Recoding& recoding, const ScalarsIn& k, bool joint, DigitRows& scratch);

/// The same for any number of threads. Nothing when it was stopped.
std::optional<Histogram> sample_weights(const Recoding& recoding, const Sampling& sampling);

/// Pearson's chi-squared test, with neighbouring weights pooled until five samples are expected.
/// 0 when a sample has an impossible weight; nothing when there are too few samples for two pools.
std::optional<double> fit_p_value(const Histogram& histogram, const Distribution& exact);

/// A figure with its 95% interval.
struct SampledDensity {
  double value;
  double low;
  double high;

  static SampledDensity around(double mean, double variance_of_mean);
};

/// The growth of the mean weight between two lengths, in which the effects of the ends cancel.
SampledDensity estimate_density(const Recoding& recoding, const Sampling& sampling);

}  // namespace ecbench::markov
