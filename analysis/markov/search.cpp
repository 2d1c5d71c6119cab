#include "analysis/markov/search.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "analysis/markov/candidates.hpp"
#include "analysis/markov/exact.hpp"
#include "analysis/markov/sampling.hpp"
#include "core/base/integer.hpp"
#include "core/kernel/base/random.hpp"
#include "core/recode/parse/table_text.hpp"
#include "core/recode/plan/optimal.hpp"
#include "core/recode/plan/table_plan.hpp"
#include "core/recode/views/columns.hpp"

namespace ecbench {
namespace {

using namespace markov;

constexpr double max_subsets = 6e6;

/// One endless pair of random scalars, and the additions that a table needs along it.
class Walk {
 public:
  Walk(const std::vector<Column>& points, Random random)
      : grid_(plan_grid(*memory_, points)),
        random_(random),
        costs_(grid_.bytes()),
        work_(grid_.work_bytes()) {
    grid_.start(costs_.data(), work_.data());
    additions(columns_a_word);  // leaves the start behind, which favours some tables
  }

  /// Over the next columns, in whole words.
  int additions(std::size_t columns) {
    int sum = 0;
    for (; columns >= columns_a_word; columns -= columns_a_word) {
      std::uint64_t word = random_.next();
      for (std::size_t i = 0; i < columns_a_word; ++i, word >>= 2) {
        grid_.advance(costs_.data(), static_cast<int>(word & 3), costs_.data(), work_.data());
      }
      sum += grid_.lower(costs_.data());
    }
    return sum;
  }

  static constexpr std::size_t columns_a_word = 32;

 private:
  std::unique_ptr<HeapArena> memory_ = std::make_unique<HeapArena>();
  CarryGrid grid_;
  Random random_;
  std::vector<std::uint8_t> costs_;
  std::vector<std::uint8_t> work_;
};

struct Ranked {
  double score;
  Row row;
};

class Search {
 public:
  explicit Search(const SearchRequest& request) : request_(request), candidates_(request) {}

  std::vector<Row> run() {
    const bool exhaustive = candidates_.subsets(request_.points_held) <= max_subsets;
    // The ends of real scalars reorder close tables, so a length takes more of them to the final.
    const std::size_t finalists = (request_.bits ? 3 : 2) * std::max(request_.rows, 5);
    constexpr std::size_t beam = 16;
    const std::vector<Candidate> best =
        exhaustive ? race(candidates_.all(request_.points_held), finalists)
                   : candidates_.climb(request_.points_held, beam, finalists,
                                       std::bind_front(&Search::race, this));

    std::vector<Ranked> ranked(best.size());
    const auto judge_one = [&](std::size_t i) { ranked[i] = judge(best[i]); };
    for_each_index(best.size(), request_.threads, judge_one,
                   request_.reporter("measuring the best"));
    std::ranges::stable_sort(ranked, {}, &Ranked::score);
    ranked.resize(std::min<std::size_t>(ranked.size(), request_.rows));

    std::vector<Row> rows;
    for (Ranked& table : ranked) {
      table.row.set(field::exhaustive, exhaustive)
          .set(field::max_coefficient, request_.max_coefficient);
      rows.push_back(table.row.set(field::tables_tried, tried_));
    }
    return rows;
  }

 private:
  /// Successive rounds on common random scalars, each keeping a quarter and running longer.
  std::vector<Candidate> race(const std::vector<Candidate>& tables, std::size_t keep) {
    constexpr std::size_t least_round = 1 << 23;  // columns, over all the tables
    struct Runner {
      Candidate table;
      int building = -1;
      double score = 0;
    };
    std::vector<Runner> field;
    for (const Candidate& table : tables) field.push_back({table});
    tried_ += tables.size();
    for (std::size_t columns = 512, round = 1; field.size() > keep; ++round) {
      columns = std::max(2 * columns, std::bit_floor(least_round / field.size()));
      const auto run_one = [&](std::size_t i) {
        Runner& runner = field[i];
        const std::vector<Column> points = candidates_.points(runner.table);
        runner.score = Walk(points, Random(request_.seed, round)).additions(columns) /
                       static_cast<double>(columns);
        if (!request_.bits) return;
        if (runner.building < 0) runner.building = plan_table(points, 2).operations();
        runner.score = runner.score * *request_.bits + runner.building;
      };
      for_each_index(field.size(), request_.threads, run_one,
                     request_.reporter(fmt::format("racing {} tables", field.size())));
      std::ranges::stable_sort(field, {}, &Runner::score);
      field.resize(std::max(keep, field.size() / 4));
    }
    std::vector<Candidate> best;
    for (const Runner& runner : field) best.push_back(runner.table);
    return best;
  }

  [[nodiscard]] SampledDensity sampled_density(const std::vector<Column>& points) const {
    constexpr std::size_t stretches = 256;
    constexpr double columns = 4096;
    Walk walk(points, Random(request_.seed));
    Histogram sums;
    for (std::size_t i = 0; i < stretches; ++i) sums.add(walk.additions(columns));
    return SampledDensity::around(sums.mean() / columns,
                                  sums.variance() / stretches / columns / columns);
  }

  /// At the request's length, the image of a table with the fewest operations.
  [[nodiscard]] Ranked cheapest_image(const Candidate& table) const {
    constexpr std::int64_t columns = 1 << 20;
    std::optional<Ranked> best;
    for (const Candidate& image : candidates_.images(table)) {
      const auto recoding = optimal_recoding(candidates_.points(image));
      const int building = plan_table(recoding->points(), 2).operations();
      const Sampling sampling{*request_.bits, columns / std::max(*request_.bits, 32), request_.seed,
                              1};
      const double weight = sample_weights(*recoding, sampling)->mean();
      if (best && best->score <= weight + building) continue;
      best = {weight + building, {}};
      best->row.set(field::table, table_text(recoding->points())).set(field::sample_mean, weight);
      best->row.set(field::build_operations, building).set(field::operations, best->score);
    }
    return *best;
  }

  [[nodiscard]] Ranked judge(const Candidate& table) const {
    const auto recoding = optimal_recoding(candidates_.points(table));
    Row row;
    row.set(field::kind, RowKind::search).set(field::table, table_text(recoding->points()));
    row.set(field::registers, request_.points_held).set(field::density, {});
    try {
      const Fraction density = Chain(weight_automaton(*recoding), 2).mean_rate();
      row.set(field::density, density.get_str()).set(field::density_value, nearest_double(density));
      row.set(field::density_low, {}).set(field::density_high, {});
    } catch (const NoChain&) {
      const SampledDensity density = sampled_density(recoding->points());
      row.set(field::density_value, density.value);
      row.set(field::density_low, density.low).set(field::density_high, density.high);
    }
    row.set(field::build_operations, plan_table(recoding->points(), 2).operations());
    row.set(field::bits, request_.bits).set(field::sample_mean, {}).set(field::operations, {});
    if (!request_.bits) return {*row.get(field::density_value), row};
    const Ranked image = cheapest_image(table);
    row.copy(image.row);
    return {image.score, row};
  }

  const SearchRequest& request_;
  Candidates candidates_;
  std::size_t tried_ = 0;
};

}  // namespace

std::vector<Row> search_tables(const SearchRequest& request) { return Search(request).run(); }

}  // namespace ecbench
