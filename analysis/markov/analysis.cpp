#include "analysis/markov/analysis.hpp"

#include <fmt/format.h>

#include <map>
#include <mutex>

#include "analysis/markov/digits.hpp"
#include "analysis/markov/exact.hpp"
#include "analysis/markov/sampling.hpp"
#include "core/base/errors.hpp"
#include "core/base/integer.hpp"

namespace ecbench {
namespace {

using namespace markov;

void set_fraction(Row& row, const std::string& name, const Fraction& fraction) {
  row.set(name, fraction.get_str()).set(name + "_value", nearest_double(fraction));
}

Row with_nulls(Row row, std::initializer_list<const char*> names) {
  for (const char* name : names) row.set(name, Value());
  return row;
}

/// What every row of one request begins with.
Row cell_fields(const AnalysisRequest& request, const NamedRecoding& named) {
  Row row;
  row.set("kind", "analysis").set("algorithm", request.algorithm.text());
  row.set("parameters", named.completed.text());
  row.set("curve", named.recoding->needs_curve() ? Value(named.curve->name) : Value());
  return row;
}

Row chain_record(const Chain& chain) {
  List states;
  for (const Fraction& share : chain.stationary()) {
    Row state;
    set_fraction(state.set("name", fmt::format("s{}", states.size())), "stationary", share);
    states.emplace_back(std::move(state));
  }
  List transitions;
  for (const Transition& step : chain.transitions()) {
    Row transition;
    transition.set("from", step.from).set("to", step.to).set("weight", step.label);
    set_fraction(transition, "probability", step.probability);
    transitions.emplace_back(std::move(transition));
  }
  Row record;
  record.set("direction", chain.from() == From::right ? "right-to-left" : "left-to-right");
  return record.set("states", std::move(states)).set("transitions", std::move(transitions));
}

/// Fills in the exact fields, as far as they can be had.
std::optional<Distribution> add_exact(Row& row, const AnalysisRequest& request,
                                      const Recoding& recoding, const Sampling& sampling) {
  std::optional<Distribution> exact;
  try {
    const Automaton automaton = weight_automaton(recoding, request.joint, request.exact_length);
    exact = count_paths(automaton, recoding.scalars(), request.bits);
    set_fraction(row, "mean", exact->mean());
    set_fraction(row, "variance", exact->variance());
    row.set("min_weight", exact->least()).set("max_weight", exact->most());

    const Chain chain(automaton, recoding.scalars());
    set_fraction(row, "variance_rate", chain.variance_rate());
    set_fraction(row, "density", chain.mean_rate());
    row.set("states", chain.stationary().size());
    if (request.chain) row.set("chain", chain_record(chain));
  } catch (const ChainTooLarge& error) {
    const Estimate density = estimate_density(recoding, sampling);
    row.set("density_value", density.value);
    row.set("density_low", density.low).set("density_high", density.high);
    row.set("reason", fmt::format("{}, so the density is estimated by sampling", error.what()));
  } catch (const NoChain& error) {
    row.set("reason", fmt::format("no exact figures: {}", error.what()));
  }
  return exact;
}

/// `cell` with the figures of each weight that is possible, or else was seen.
std::vector<Row> weight_rows(const Row& cell, const std::optional<Distribution>& exact,
                             const Histogram& histogram, bool with_counts) {
  std::vector<Row> rows;
  const std::size_t end = std::max(exact ? exact->counts.size() : 0, histogram.counts.size());
  for (std::size_t weight = 0; weight < end; ++weight) {
    const Fraction probability = exact ? exact->probability(weight) : Fraction();
    const auto seen = static_cast<double>(histogram.count(weight));
    if (probability == 0 && seen == 0) continue;
    Row& row = rows.emplace_back(cell).set("weight", weight);
    row.set("probability", exact ? Value(nearest_double(probability)) : Value());
    row.set("frequency", seen / static_cast<double>(histogram.samples));
    if (with_counts) {
      row.set("count", exact ? Value(Fraction(probability * exact->total).get_str()) : Value());
    }
  }
  return rows;
}

std::vector<Row> analyze_weight(const AnalysisRequest& request, const NamedRecoding& named) {
  const Recoding& recoding = *named.recoding;
  const Sampling sampling{request.bits,
                          request.samples,
                          request.seed,
                          request.threads,
                          request.joint,
                          request.exact_length,
                          recoding.needs_curve() ? &named.curve->n : nullptr,
                          request.proceed};
  Row cell = cell_fields(request, named);
  cell.set("bits", request.bits).set("joint", request.joint);
  cell.set("exact_length", request.exact_length);
  Row row = with_nulls(cell, {"density",        "density_value", "density_low",
                              "density_high",   "variance_rate", "variance_rate_value",
                              "mean",           "mean_value",    "variance",
                              "variance_value", "min_weight",    "max_weight",
                              "samples",        "sample_mean",   "sample_variance",
                              "fit_p_value",    "states",        "reason",
                              "distribution",   "chain"});
  const std::optional<Distribution> exact = add_exact(row, request, recoding, sampling);
  const std::optional<Histogram> histogram = sample_weights(recoding, sampling);
  if (!histogram) return {};
  if (request.distribution) {
    return weight_rows(cell.set("samples", histogram->samples).set("reason", row.get("reason")),
                       exact, *histogram, true);
  }
  row.set("samples", histogram->samples);
  row.set("sample_mean", histogram->mean()).set("sample_variance", histogram->variance());
  if (exact) row.set("fit_p_value", fit_p_value(*histogram, *exact));
  const std::vector<Row> weights = weight_rows({}, exact, *histogram, false);
  if (!weights.empty()) row.set("distribution", List(weights.begin(), weights.end()));
  return {row};
}

std::vector<Row> analyze_patterns(const AnalysisRequest& request, const NamedRecoding& named) {
  std::vector<Row> rows;
  for (const std::string& text : request.patterns) {
    Row row = with_nulls(cell_fields(request, named).set("pattern", text),
                         {"probability", "probability_value", "step_probability",
                          "step_probability_value", "reason"});
    try {
      const auto found =
          Pattern(text, named.recoding->scalars()).probabilities(named.recoding->model());
      set_fraction(row, "probability", found.at_a_position);
      if (found.among_steps) set_fraction(row, "step_probability", *found.among_steps);
    } catch (const NoChain& error) {
      row.set("reason", fmt::format("no exact figures: {}", error.what()));
    }
    rows.push_back(std::move(row));
  }
  return rows;
}

NamedRecoding checked_recoding(const AnalysisRequest& request) {
  if (request.bits < 1 || request.bits > max_analysis_bits) {
    throw InputError(fmt::format("bits must be from 1 to {}", max_analysis_bits));
  }
  if (request.distribution && !request.patterns.empty()) {
    throw InputError("ask for the distribution or for patterns, since each has rows of its own");
  }
  NamedRecoding named = make_recoding(request.algorithm, request.curve);
  for (const std::string& text : request.patterns) {
    [[maybe_unused]] const Pattern parsed(text, named.recoding->scalars());
  }
  return named;
}

}  // namespace

void check_analysis(const AnalysisRequest& request) { checked_recoding(request); }

std::vector<Row> analyze(const AnalysisRequest& request) {
  const NamedRecoding named = checked_recoding(request);
  return request.patterns.empty() ? analyze_weight(request, named)
                                  : analyze_patterns(request, named);
}

std::optional<ExactDensity> exact_density(const AlgorithmSpec& completed, const Setting& setting) {
  // Two configs may mean different files by one path. Holding the rule keeps its address unique.
  using Key = std::tuple<std::string, int, std::shared_ptr<const DigitRule>>;
  static std::mutex lock;
  static std::map<Key, std::optional<ExactDensity>> known;
  const std::scoped_lock guard(lock);
  const auto [entry, added] =
      known.try_emplace({completed.text(), scalar_count(setting.shape), completed.rule});
  if (added) {
    try {
      const auto recoding = completed.algorithm->recoding(completed, setting);
      Fraction density = Chain(weight_automaton(*recoding), recoding->scalars()).mean_rate();
      // A one-scalar method runs once for each scalar.
      if (recoding->scalars() < scalar_count(setting.shape)) density *= 2;
      entry->second = {density.get_str(), nearest_double(density)};
    } catch (const NoChain&) {
      return std::nullopt;
    }
  }
  return entry->second;
}

}  // namespace ecbench
