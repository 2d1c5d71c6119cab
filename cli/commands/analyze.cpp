#include "analysis/markov/analysis.hpp"
#include "cli/base/terminal.hpp"
#include "cli/commands/command.hpp"
#include "cli/config/algorithm_spec.hpp"
#include "cli/config/curve_file.hpp"
#include "cli/config/quantities.hpp"
#include "cli/output/output.hpp"
#include "cli/rows/query.hpp"

namespace ecbench {
namespace {

class Analyze final : public Command {
 public:
  [[nodiscard]] CommandHelp help() const override {
    return {"analyze",
            "Derive the exact Hamming weight and Markov chain of a recoding, and sample it",
            {"ecbench analyze naf jsf jsf5 --bits 160 --samples 1e6",
             "ecbench analyze jsf --chain -o jsf.dot",
             "ecbench analyze wnaf:w=5 --distribution --format csv",
             "ecbench analyze naf --pattern 10-1 --pattern '0*0'"}};
  }

  void declare(Options& options) override {
    options.values("ALGORITHM", "ALGORITHM", algorithms_, "As name or name:key=value,...");
    options.values("--bits", "N", bits_, "Scalars are below 2^N (default 256, at most 1024)");
    options.value("--samples", "N", samples_, "Scalars to recode (default 10000; 0 for none)");
    options.flag("--chain", request_.chain, "Add the chain's states and transitions");
    options.flag("--distribution", request_.distribution, "Print one row for each weight");
    options.values("--pattern", "DIGITS", request_.patterns,
                   "Print the probability of these digits: * is any but 0, ? is any, and / parts "
                   "the rows of two scalars");
    options.flag("--joint", request_.joint, "Count non-zero columns instead of terms");
    options.flag("--exact-length", request_.exact_length, "Set the top bit of every scalar");
    options.value("--curve", "CURVE", curve_, "The curve, for digits that depend on one");
    options.value("--seed", "N", seed_, "Seed of the samples (default 1)");
    options.value("--threads", "N", threads_, "Threads to sample on (default: every core)");
    output_.declare(options);
  }

  Exit run() override {
    const std::vector<AnalysisRequest> all = requests();
    output_.check();
    Document document;
    document.config.set("seed", std::to_string(request_.seed));
    {
      Progress progress(static_cast<double>(all.size()));
      for (double finished = 0; AnalysisRequest request : all) {
        request.proceed = [&, name = request.algorithm.text()](double done) {
          progress.update(finished + done, name);
          return true;
        };
        for (Row& row : analyze(request)) document.results.push_back(std::move(row));
        finished += 1;
      }
    }
    if (request_.distribution) {
      output_.default_columns(
          {field::algorithm, field::bits, field::weight, field::probability, field::frequency});
    } else if (!request_.patterns.empty()) {
      output_.default_columns({field::algorithm, field::pattern, field::probability,
                               field::probability_value, field::step_probability, field::reason});
    }
    Exit status = Exit::success;
    for (const Row& row : document.results) {
      if (!fails_check(row)) continue;
      warn(row.get(field::reason));
      status = Exit::check_failed;
    }
    output_.emit(std::move(document));
    return status;
  }

 private:
  /// One for each algorithm and length, all checked before any is run.
  std::vector<AnalysisRequest> requests() {
    if (algorithms_.empty()) {
      throw InputError("analyze needs an algorithm, as in 'ecbench analyze naf jsf'");
    }
    if (samples_)
      request_.samples = flag_node("--samples", *samples_).integer(0, max_analysis_samples);
    if (seed_) request_.seed = flag_node("--seed", *seed_).parse(parse_seed);
    if (threads_)
      request_.threads = static_cast<int>(flag_node("--threads", *threads_).integer(1, 1024));
    if (curve_) request_.curve = load_curve(*curve_);
    if (bits_.empty()) bits_ = {std::to_string(request_.bits)};

    std::vector<AnalysisRequest> all;
    for (const std::string& algorithm : algorithms_) {
      request_.algorithm = load_algorithm(algorithm);
      for (const std::string& bits : bits_) {
        request_.bits = static_cast<int>(flag_node("--bits", bits).integer(1, max_analysis_bits));
        all.push_back(request_);
      }
      check_analysis(request_);
    }
    return all;
  }

  AnalysisRequest request_;
  std::vector<std::string> algorithms_;
  std::vector<std::string> bits_;
  std::optional<std::string> samples_;
  std::optional<std::string> curve_;
  std::optional<std::string> seed_;
  std::optional<std::string> threads_;
  Output output_;
};

}  // namespace

std::unique_ptr<Command> analyze_command() { return std::make_unique<Analyze>(); }

}  // namespace ecbench
