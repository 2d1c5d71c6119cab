// The cross product of an `analysis` or `digits` experiment.
#include <fmt/format.h>

#include "analysis/markov/analysis.hpp"
#include "analysis/markov/digits.hpp"
#include "cli/config/digest.hpp"
#include "cli/config/experiment.hpp"
#include "cli/config/quantities.hpp"
#include "cli/config/scalar_text.hpp"

namespace ecbench {
namespace {

/// An algorithm, and the curve that the experiment itself names for it, if any.
struct Topic {
  AlgorithmSpec algorithm;
  CurvePtr curve;
  std::uint64_t inputs_digest;
};

std::vector<Topic> read_topics(const Experiment& experiment, CurveCache& cache,
                               std::size_t rows_each) {
  const Node* axis = experiment.find("algorithms");
  if (axis == nullptr) experiment.origin()->fail("the key 'algorithms' is missing");
  axis_values(*axis);
  // The top level's curves are meant for the benchmarks: few recodings depend on a curve.
  const Node* named = experiment.find_own("curves");
  const std::vector<CurvePtr> curves =
      named != nullptr ? cache.load(*named) : std::vector<CurvePtr>(1);
  const std::vector<AlgorithmSpec> specs = experiment.algorithms();
  experiment.check_size(static_cast<double>(specs.size() * curves.size()) *
                        static_cast<double>(rows_each));
  std::vector<Topic> topics;
  for (const CurvePtr& curve : curves) {
    for (const AlgorithmSpec& spec : specs) {
      if (spec.is_auto()) axis->fail("'auto' has no digits of its own; name an algorithm");
      topics.push_back({spec, curve, experiment.rule_digest(spec) + (curve ? digest(*curve) : 0)});
    }
  }
  return topics;
}

/// `axes` are the fields that tell the topic's rows apart.
Job make_job(const Experiment& experiment, const Topic& topic, const Row& axes,
             Computation computation) {
  std::string id = experiment.name().empty() ? "" : experiment.name() + "/";
  id += experiment.kind() + "/" + (topic.curve ? topic.curve->name + "/" : "") +
        topic.algorithm.text();
  for (const NamedValue& axis : axes.fields()) id += "/" + axis.name + "=" + axis.value.text();
  Row& request = computation.request;
  request.set(field::id, id).set(field::kind, word_spelled<RowKind>(experiment.kind()));
  request.set(field::experiment, text_or_null(experiment.name()));
  request.set(field::algorithm, topic.algorithm.text());
  if (topic.curve) request.set(field::curve, topic.curve->name);
  request.copy(axes);
  return {.id = id,
          .computation = std::make_shared<const Computation>(std::move(computation)),
          .inputs_digest = topic.inputs_digest,
          .origin = experiment.origin()};
}

AnalysisRequest read_analysis_options(const Experiment& experiment) {
  AnalysisRequest request;
  request.samples = experiment.integer("samples", request.samples, 0, max_analysis_samples);
  request.seed = experiment.get("seed", request.seed, parse_seed);
  request.joint = experiment.get("joint", false, parse_truth);
  request.chain = experiment.get("chain", false, parse_truth);
  request.exact_length = experiment.get("exact_length", false, parse_truth);
  return request;
}

Job analysis_job(const Experiment& experiment, const Topic& topic, AnalysisRequest request) {
  request.algorithm = topic.algorithm;
  request.curve = topic.curve;
  Row axes;
  axes.set(field::bits, request.bits);
  if (request.joint) axes.set(field::joint, true);
  if (request.exact_length) axes.set(field::exact_length, true);
  if (!request.patterns.empty()) axes.set(field::pattern, request.patterns[0]);
  const double seconds = 0.05 + 1e-8 * static_cast<double>(request.samples) * request.bits;
  const auto compute = [request](const std::function<bool(double)>& proceed) {
    AnalysisRequest watched = request;
    watched.proceed = proceed;
    const std::vector<Row> rows = analyze(watched);
    return rows.empty() ? std::nullopt : std::optional(rows[0]);
  };
  Job job = make_job(experiment, topic, axes, {.seconds = seconds, .compute = compute});
  job.options_digest =
      digest(fmt::format("{} {} {}", request.samples, request.seed, request.chain));
  return job;
}

void check(const Node& place, const Topic& topic, AnalysisRequest request) {
  request.algorithm = topic.algorithm;
  request.curve = topic.curve;
  try {
    place.locate([&] { check_analysis(request); });
  } catch (const Unsupported&) {
    return;  // Not a mistake: its row will give the reason.
  }
}

std::vector<Job> analysis_jobs(const Experiment& experiment, CurveCache& cache) {
  AnalysisRequest request = read_analysis_options(experiment);
  const std::vector<std::size_t> lengths =
      experiment.integers("bits", request.bits, 1, max_analysis_bits);
  const Node* pattern_axis = experiment.find("patterns");
  std::vector<std::string> patterns;
  if (pattern_axis != nullptr) {
    for (const Node& node : axis_values(*pattern_axis)) patterns.push_back(node.scalar());
  }
  const std::size_t variants = std::max<std::size_t>(patterns.size(), 1);
  std::vector<Job> jobs;
  for (const Topic& topic : read_topics(experiment, cache, lengths.size() * variants)) {
    request.patterns = patterns;
    check(pattern_axis != nullptr ? *pattern_axis : *experiment.find("algorithms"), topic, request);
    for (const std::size_t bits : lengths) {
      request.bits = static_cast<int>(bits);
      for (std::size_t i = 0; i < variants; ++i) {
        if (!patterns.empty()) request.patterns = {patterns[i]};
        jobs.push_back(analysis_job(experiment, topic, request));
      }
    }
  }
  return jobs;
}

std::vector<std::optional<Integer>> read_scalars(const Node* axis, const Curve* curve) {
  if (axis == nullptr) return {std::nullopt};
  std::vector<std::optional<Integer>> scalars;
  for (const Node& node : axis_values(*axis)) {
    scalars.emplace_back(
        node.parse([&](std::string_view text) { return parse_scalar(text, curve); }));
    if (bit_length(*scalars.back()) > max_analysis_bits) {
      node.fail(fmt::format("the scalar is longer than the limit of {} bits", max_analysis_bits));
    }
  }
  return scalars;
}

std::vector<Job> digits_jobs(const Experiment& experiment, CurveCache& cache) {
  if (experiment.find("k") == nullptr) experiment.origin()->fail("the key 'k' is missing");
  const Node* const ks = experiment.find("k");
  const Node* const ls = experiment.find("l");
  const std::size_t pairs = axis_values(*ks).size() * (ls != nullptr ? axis_values(*ls).size() : 1);
  std::vector<Job> jobs;
  for (const Topic& topic : read_topics(experiment, cache, pairs)) {
    const auto firsts = read_scalars(ks, topic.curve.get());
    const auto seconds = read_scalars(ls, topic.curve.get());
    if (seconds[0] && made_for(topic.algorithm).terms == 1) {
      experiment.find("l")->fail(topic.algorithm.name() + " recodes only one scalar");
    }
    for (const std::optional<Integer>& k : firsts) {
      for (const std::optional<Integer>& l : seconds) {
        Row axes;
        axes.set(field::k, k->get_str());
        if (l) axes.set(field::l, l->get_str());
        const RecodeRequest request{topic.algorithm, topic.curve, *k, l};
        const auto compute = [request](const auto& /*proceed*/) { return recode_row(request); };
        jobs.push_back(make_job(experiment, topic, axes, {.seconds = 1e-3, .compute = compute}));
      }
    }
  }
  return jobs;
}

}  // namespace

std::vector<Job> computed_jobs(const Experiment& experiment, CurveCache& curves) {
  return (experiment.kind() == "analysis" ? analysis_jobs : digits_jobs)(experiment, curves);
}

}  // namespace ecbench
