#include "analysis/markov/search.hpp"

#include <fmt/format.h>

#include "analysis/markov/analysis.hpp"
#include "analysis/measure/fastest_tables.hpp"
#include "cli/base/terminal.hpp"
#include "cli/commands/command.hpp"
#include "cli/config/curve_file.hpp"
#include "cli/config/quantities.hpp"
#include "cli/config/tree.hpp"
#include "cli/output/output.hpp"
#include "core/base/names.hpp"

namespace ecbench {
namespace {

std::string coverage(const SearchRequest& request, const Row& best) {
  const std::string tables =
      fmt::format("{}-point table{} with coefficients up to {}", request.points_held,
                  request.free ? "" : " that holds P and Q,", request.max_coefficient);
  const std::string tried = best.text(field::tables_tried);
  if (best.get(field::exhaustive) == true) {
    return fmt::format("Exhaustive: tried every {} ({} up to symmetry).", tables, tried);
  }
  return fmt::format("Not exhaustive: a local search of {} trials. A better {} may exist.", tried,
                     tables);
}

class Search final : public Command {
 public:
  [[nodiscard]] CommandHelp help() const override {
    return {"search",
            "Find the table of points that needs the fewest additions, or cycles, for kP + lQ",
            {"ecbench search --registers 5", "ecbench search --registers 4 --free --bits 256",
             "ecbench search --registers 8 --for cycles"}};
  }

  void declare(Options& options) override {
    options.value("--registers", "T", registers_, "Points in the table, from 3 to 12");
    options.value(
        "--for", "GOAL", goal_,
        "additions (default), of optimal-joint; or cycles, of lookahead with its building");
    options.value("--curve", "CURVE", curve_, "Where --for cycles times the best (default P-256)");
    options.value("--bits", "N", bits_,
                  "Rank by the operations for N-bit scalars, building included");
    options.flag("--free", request_.free, "Let the table leave out P and Q");
    options.value("--max-coefficient", "N", max_coefficient_,
                  "The largest multiple of P or Q in a point (default 5, at most 8)");
    options.value("--top", "N", top_, "Tables to show (default 10)");
    options.value("--seed", "N", seed_, "Seed of the scalars that tables race on (default 1)");
    options.value("--threads", "N", threads_, "Threads to search on (default: every core)");
    output_.declare(options);
  }

  Exit run() override {
    read_request();
    const bool for_cycles = read_goal();
    const CurvePtr curve = for_cycles ? timed_curve() : nullptr;
    if (curve) request_.bits = curve->order_bits;
    output_.check();
    Document document;
    document.config.set("seed", std::to_string(request_.seed)).set("free", request_.free);
    {
      Progress progress(1);
      request_.progress = [&](const std::string& stage, double done) {
        progress.update(done, stage);
      };
      document.results = curve        ? search_fastest_tables(request_, curve)
                         : for_cycles ? search_cheap_tables(request_)
                                      : search_tables(request_);
    }
    output_.add_note(coverage(request_, document.results.at(0)));
    if (for_cycles) {
      output_.add_note(
          curve ? fmt::format("The cheapest in field multiplications (cost) were timed as "
                              "lookahead:table=TABLE on {}.",
                              curve->name)
                : "No NIST prime curve has scalars of this length, so tables are ranked by "
                  "field multiplications (cost). Name a --curve to have them timed.");
      output_.default_columns({field::table, field::density_value, field::build_cost, field::cost,
                               field::cycles, field::cycles_low, field::cycles_high});
    } else {
      output_.default_columns({field::table, field::density, field::density_value,
                               field::density_low, field::density_high, field::build_operations,
                               field::sample_mean, field::operations});
    }
    output_.emit(std::move(document));
    return Exit::success;
  }

 private:
  void read_request() {
    if (!registers_)
      throw InputError("search needs --registers, the number of points in the table");
    const auto read = [](const char* flag, const std::optional<std::string>& text, int least,
                         int most, auto& target) {
      if (text) target = static_cast<int>(flag_node(flag, *text).integer(least, most));
    };
    read("--registers", registers_, min_points_held, max_points_held, request_.points_held);
    read("--bits", bits_, 1, max_analysis_bits, request_.bits);
    read("--max-coefficient", max_coefficient_, 1, max_search_coefficient,
         request_.max_coefficient);
    read("--top", top_, 1, 1000, request_.rows);
    read("--threads", threads_, 1, 1024, request_.threads);
    if (seed_) request_.seed = flag_node("--seed", *seed_).parse(parse_seed);
  }

  /// Whether it is cycles.
  [[nodiscard]] bool read_goal() const {
    const std::string goal = lower_case(goal_.value_or("additions"));
    if (goal != "additions" && goal != "cycles") {
      flag_node("--for", *goal_).fail(unknown_name("goal", *goal_, {"additions", "cycles"}));
    }
    if (curve_ && goal != "cycles") {
      throw InputError("--curve goes with --for cycles, since additions are alike on every curve");
    }
    return goal == "cycles";
  }

  /// Null when no usual curve has scalars of the length asked for.
  [[nodiscard]] CurvePtr timed_curve() const {
    if (!curve_) return find_curve(fmt::format("P-{}", request_.bits.value_or(256)));
    CurvePtr curve = load_curve(*curve_);
    if (request_.bits.value_or(curve->order_bits) != curve->order_bits) {
      throw InputError(
          fmt::format("--bits is {}, but the scalars of {} have {} bits; give only one",
                      *request_.bits, curve->name, curve->order_bits));
    }
    return curve;
  }

  SearchRequest request_;
  std::optional<std::string> goal_;
  std::optional<std::string> curve_;
  std::optional<std::string> registers_;
  std::optional<std::string> bits_;
  std::optional<std::string> max_coefficient_;
  std::optional<std::string> top_;
  std::optional<std::string> seed_;
  std::optional<std::string> threads_;
  Output output_;
};

}  // namespace

std::unique_ptr<Command> search_command() { return std::make_unique<Search>(); }

}  // namespace ecbench
