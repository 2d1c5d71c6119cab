#include "analysis/markov/analysis.hpp"

#include <fmt/format.h>

#include <map>
#include <mutex>

#include "analysis/markov/digits.hpp"
#include "analysis/markov/exact.hpp"
#include "analysis/markov/inference.hpp"
#include "analysis/markov/sampling.hpp"
#include "core/base/errors.hpp"
#include "core/base/integer.hpp"

namespace ecbench {
namespace {

using namespace markov;

/// Sets the field, and its `_value` beside it.
void set_fraction(Row& row, FieldName name, const Fraction& fraction) {
  row.put(name, fraction.get_str()).put(name.str("_value"), nearest_double(fraction));
}

/// What every row of one request begins with.
Row cell_fields(const AnalysisRequest& request, const NamedRecoding& named) {
  Row row;
  row.set(field::kind, RowKind::analysis).set(field::algorithm, request.algorithm.text());
  row.set(field::parameters, named.completed.text());
  row.set(field::curve,
          named.recoding->needs_curve() ? std::optional(named.curve->name) : std::nullopt);
  return row;
}

Row chain_record(const Chain& chain) {
  List states;
  for (const Fraction& share : chain.stationary()) {
    Row state;
    set_fraction(state.set(field::name, chain.names()[states.size()]), chain_field::stationary,
                 share);
    states.emplace_back(std::move(state));
  }
  List transitions;
  for (const Transition& step : chain.transitions()) {
    Row transition;
    transition.set(chain_field::from, step.from)
        .set(chain_field::to, step.to)
        .set(field::weight, step.label);
    set_fraction(transition, field::probability, step.probability);
    transitions.emplace_back(std::move(transition));
  }
  Row record;
  record.set(chain_field::direction,
             chain.from() == From::right ? "right-to-left" : "left-to-right");
  return record.set(chain_field::states, std::move(states))
      .set(chain_field::transitions, std::move(transitions));
}

void set_at_length(Row& row, const Distribution& exact) {
  set_fraction(row, field::mean, exact.mean());
  set_fraction(row, field::variance, exact.variance());
  row.set(field::min_weight, exact.least()).set(field::max_weight, exact.most());
}

void set_limits(Row& row, const Chain& chain, bool with_chain) {
  set_fraction(row, field::variance_rate, chain.variance_rate());
  set_fraction(row, field::density, chain.mean_rate());
  row.set(field::states, chain.stationary().size());
  if (with_chain) row.set(field::chain, chain_record(chain));
}

/// Whether it takes any scalar, and yet gives no model.
bool hides_its_rule(const Recoding& recoding) {
  try {
    return recoding.model().lanes.empty();
  } catch (const ChainTooLarge&) {
    return false;
  } catch (const NoChain&) {
    return !recoding.needs_curve();
  }
}

/// From the recoding's own model. Throws NoChain, and may by then have set `exact`.
void add_proved(Row& row, const AnalysisRequest& request, const Recoding& recoding,
                std::optional<Distribution>& exact) {
  const bool has_smaller_chain = recoding.long_run_model().has_value();
  Automaton automaton;
  try {
    automaton = weight_automaton(recoding, request.joint, request.exact_length);
    exact = count_paths(automaton, recoding.scalars(), request.bits);
  } catch (const ChainTooLarge& error) {
    if (!has_smaller_chain) throw;
    row.set(field::reason,
            fmt::format("with its endings {}, so only the limits are exact", error.what()));
  }
  row.set(field::derivation, Derivation::proved);
  const Chain chain = has_smaller_chain || request.chain
                          ? weight_chain(recoding, request.joint, request.chain)
                          : Chain(automaton, recoding.scalars());
  set_limits(row, chain, request.chain);
}

/// A script may be written for scalars of one length, and fail on longer ones. It is then asked
/// only about shorter ones, down to those that the request needs.
InferredMachine infer_at_its_length(Row& row, const AnalysisRequest& request,
                                    const Recoding& recoding) {
  constexpr int usual_bits = 256;
  for (int bits = max_analysis_bits;;) {
    try {
      return infer_machine(recoding, request.joint, bits);
    } catch (const CheckFailed&) {
      if (bits == request.bits) throw;
      bits = bits > usual_bits ? std::max(usual_bits, request.bits) : request.bits;
      row.set(field::reason,
              fmt::format(
                  "it fails on longer scalars, so it was asked only about those of up to {} bits",
                  bits));
    }
  }
}

/// As `add_proved`, but from its answers.
void add_inferred(Row& row, const AnalysisRequest& request, const Recoding& recoding,
                  std::optional<Distribution>& exact) {
  const InferredMachine machine = infer_at_its_length(row, request, recoding);
  exact =
      count_paths(machine.automaton(request.exact_length, false), machine.scalars, request.bits);
  row.set(field::derivation, Derivation::inferred).set(field::checked_on, machine.checked_on);
  set_limits(row, Chain(machine.automaton(false, request.chain), machine.scalars), request.chain);
  if (const Row* chain = row.get(field::chain))
    row.set(field::chain, Row(*chain).set(field::derivation, Derivation::inferred));
}

/// `cause` is why there is no chain.
void add_estimate(Row& row, const Recoding& recoding, const Sampling& sampling, const char* cause) {
  row.set(field::derivation, Derivation::sampled);
  try {
    const SampledDensity density = estimate_density(recoding, sampling);
    row.set(field::density_value, density.value);
    row.set(field::density_low, density.low).set(field::density_high, density.high);
    row.set(field::reason, fmt::format("{}, so the density is estimated by sampling", cause));
  } catch (const CheckFailed&) {
    row.set(
        field::reason,
        fmt::format("{}, and it fails on the long scalars that an estimate of its density needs",
                    cause));
  }
}

/// Fills in the exact fields, as far as they can be had.
std::optional<Distribution> add_exact(Row& row, const AnalysisRequest& request,
                                      const Recoding& recoding, const Sampling& sampling) {
  std::optional<Distribution> exact;
  row.set(field::derivation, Derivation::sampled);
  try {
    (hides_its_rule(recoding) ? add_inferred : add_proved)(row, request, recoding, exact);
  } catch (const ChainTooLarge& error) {
    add_estimate(row, recoding, sampling, error.what());
  } catch (const NoChain& error) {
    row.set(field::reason, fmt::format("no exact figures: {}", error.what()));
  }
  if (exact) set_at_length(row, *exact);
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
    Row& row = rows.emplace_back(cell).set(field::weight, weight);
    row.set(field::probability, exact ? std::optional(nearest_double(probability)) : std::nullopt);
    row.set(field::frequency, seen / static_cast<double>(histogram.samples));
    if (with_counts) {
      row.set(field::count,
              exact ? std::optional(Fraction(probability * exact->total).get_str()) : std::nullopt);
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
  cell.set(field::bits, request.bits).set(field::joint, request.joint);
  cell.set(field::exact_length, request.exact_length);
  Row row =
      Row(cell).set_null({field::density,        field::density_value, field::density_low,
                          field::density_high,   field::variance_rate, field::variance_rate_value,
                          field::mean,           field::mean_value,    field::variance,
                          field::variance_value, field::min_weight,    field::max_weight,
                          field::samples,        field::sample_mean,   field::sample_variance,
                          field::fit_p_value,    field::states,        field::reason,
                          field::distribution,   field::chain,         field::derivation,
                          field::checked_on});
  const std::optional<Distribution> exact = add_exact(row, request, recoding, sampling);
  const std::optional<Histogram> histogram = sample_weights(recoding, sampling);
  if (!histogram) return {};
  if (request.distribution) {
    return weight_rows(
        cell.set(field::samples, histogram->samples).copy(row, {field::reason, field::derivation}),
        exact, *histogram, true);
  }
  row.set(field::samples, histogram->samples);
  row.set(field::sample_mean, histogram->mean()).set(field::sample_variance, histogram->variance());
  if (exact) row.set(field::fit_p_value, fit_p_value(*histogram, *exact));
  const std::vector<Row> weights = weight_rows({}, exact, *histogram, false);
  if (!weights.empty()) row.set(field::distribution, List(weights.begin(), weights.end()));
  return {row};
}

std::vector<Row> analyze_patterns(const AnalysisRequest& request, const NamedRecoding& named) {
  std::vector<Row> rows;
  for (const std::string& text : request.patterns) {
    Row row = cell_fields(request, named)
                  .set(field::pattern, text)
                  .set_null({field::probability, field::probability_value, field::step_probability,
                             field::step_probability_value, field::reason});
    try {
      const auto found =
          Pattern(text, named.recoding->scalars()).probabilities(long_run_model(*named.recoding));
      set_fraction(row, field::probability, found.at_a_position);
      if (found.among_steps) set_fraction(row, field::step_probability, *found.among_steps);
    } catch (const NoChain& error) {
      row.set(field::reason, fmt::format("no exact figures: {}", error.what()));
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
  try {
    return request.patterns.empty() ? analyze_weight(request, named)
                                    : analyze_patterns(request, named);
  } catch (const CheckFailed& error) {
    return {cell_fields(request, named)
                .set(field::status, Status::failed)
                .set(field::reason, error.what())};
  }
}

std::optional<ExactDensity> exact_density(const AlgorithmSpec& completed, const Setting& setting) {
  // Two configs may mean different files by one path. Holding the rule keeps its address unique.
  using Key = std::tuple<std::string, std::size_t, std::shared_ptr<const Rule>>;
  static std::mutex lock;
  static std::map<Key, std::optional<ExactDensity>> known;
  const std::scoped_lock guard(lock);
  const auto [entry, added] =
      known.try_emplace({completed.text(), setting.shape.terms, completed.rule});
  if (added) {
    try {
      const auto recoding = completed.algorithm->recoding(completed, setting);
      Fraction density = weight_chain(*recoding).mean_rate();
      // A one-scalar method runs once for each scalar.
      if (std::cmp_less(recoding->scalars(), setting.shape.terms)) density *= 2;
      entry->second = {density.get_str(), nearest_double(density)};
    } catch (const NoChain&) {
      return std::nullopt;
    }
  }
  return entry->second;
}

}  // namespace ecbench
