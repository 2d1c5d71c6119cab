// The Hamming weight of a recoding, exact and sampled, as analysis rows.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "analysis/result/row.hpp"
#include "core/algorithms/algorithm.hpp"

namespace ecbench {

inline constexpr int max_analysis_bits = 1024;
inline constexpr std::int64_t max_analysis_samples = 1'000'000'000;

struct AnalysisRequest {
  AlgorithmSpec algorithm;  ///< as typed; for `rule`, with its file loaded
  CurvePtr curve;           ///< null for the algorithm's usual one
  int bits = 256;
  std::int64_t samples = 10'000;  ///< 0 for the exact figures alone
  std::uint64_t seed = 1;
  int threads = 0;  ///< 0 for every core; the result does not depend on it
  bool joint = false;
  bool exact_length = false;  ///< scalars have their top bit set
  bool chain = false;
  bool distribution = false;
  /// Digit strings, most significant first, such as `10-1`. `*` is any digit but 0, `?` is any
  /// digit, and `/` parts the rows of two scalars, as in `*0/0*`.
  std::vector<std::string> patterns;
  /// Told the share of the samples that is done. False stops the analysis, which then has no rows.
  std::function<bool(double)> proceed;
};

/// One analysis row: the fields of docs/analysis.md, among them `min_weight` and `max_weight`.
/// With `distribution`, one row a weight instead. With `patterns`, one row a pattern instead:
/// `pattern`, `probability` (its limit at a position, as a fraction), `probability_value`, and for
/// a scan with windows `step_probability` (of one column, among the steps of the scan).
/// A script that goes wrong gets one `failed` row. Throws InputError and Unsupported.
std::vector<Row> analyze(const AnalysisRequest& request);

/// Throws what `analyze` would throw for bad input, without its work.
void check_analysis(const AnalysisRequest& request);

struct ExactDensity {
  std::string fraction;  ///< in lowest terms, as "1/3"
  double value;
};

/// The weight per bit of the recoding that a completed spec makes, where it has an exact chain;
/// twice that for a one-scalar method on two scalars. Remembered for the life of the process, and
/// safe to call from any thread.
std::optional<ExactDensity> exact_density(const AlgorithmSpec& completed, const Setting& setting);

}  // namespace ecbench
