// The search for the table with which `lookahead` takes the fewest field products.
#include <fmt/format.h>

#include <algorithm>

#include "analysis/markov/candidates.hpp"
#include "analysis/markov/exact.hpp"
#include "analysis/markov/sampling.hpp"
#include "core/base/integer.hpp"
#include "core/recode/parse/table_text.hpp"
#include "core/recode/plan/co_z_plan.hpp"
#include "core/recode/plan/lookahead.hpp"
#include "core/recode/views/columns.hpp"

namespace ecbench {
namespace {

using namespace markov;

constexpr int seen_bits = 5;
constexpr double max_costed_subsets = 4e4;

/// Multiplications and squarings in Jacobian coordinates with a = -3: a doubling, and what the
/// fused 2P+Q takes beyond it.
constexpr double doubling = 8, addition = 10;

class CheapSearch {
 public:
  explicit CheapSearch(const SearchRequest& request) : request_(request), candidates_(request) {}

  std::vector<Row> run() {
    constexpr std::size_t beam = 4;
    const bool exhaustive = candidates_.subsets(request_.points_held) <= max_costed_subsets;
    const std::size_t finalists = request_.rows + 20;
    const std::vector<Candidate> best =
        exhaustive ? race(candidates_.all(request_.points_held), finalists)
                   : candidates_.climb(request_.points_held, beam, finalists,
                                       std::bind_front(&CheapSearch::race, this));

    std::vector<Row> rows(best.size());
    const auto judge_one = [&](std::size_t i) {
      rows[i] = judge(candidates_.points(best[i]));
      rows[i].set(field::exhaustive, exhaustive).set(field::tables_tried, estimates_.size());
    };
    for_each_index(best.size(), request_.threads, judge_one, request_.reporter("costing the best"));
    std::ranges::stable_sort(rows, {}, [](const Row& row) { return *row.get(field::cost); });
    rows.resize(std::min<std::size_t>(rows.size(), request_.rows));
    return rows;
  }

 private:
  /// By the density, which leaves out the scalars' ends, and by a hasty plan of building.
  std::vector<Candidate> race(std::vector<Candidate> tables, std::size_t keep) {
    std::vector<std::pair<const Candidate, double>*> fresh;
    for (const Candidate& table : tables) {
      if (const auto [entry, added] = estimates_.try_emplace(table); added)
        fresh.push_back(&*entry);
    }
    const auto estimate_one = [&](std::size_t i) {
      const std::vector<Column> points = candidates_.points(fresh[i]->first);
      fresh[i]->second = addition * *request_.bits * LookaheadRule::density(points, seen_bits) +
                         plan_co_z(points, false, 1).products;
    };
    for_each_index(fresh.size(), request_.threads, estimate_one,
                   request_.reporter(fmt::format("costing {} tables", fresh.size())));
    std::ranges::stable_sort(tables, {}, [&](const Candidate& one) { return estimates_.at(one); });
    tables.resize(std::min(tables.size(), keep));
    return tables;
  }

  [[nodiscard]] Row judge(const std::vector<Column>& points) const {
    constexpr std::int64_t columns = 1 << 20;
    const int bits = *request_.bits;
    const auto recoding = lookahead_recoding(points, seen_bits);
    const CoZPlan building = plan_co_z(points, false);
    const Sampling sampling{bits, columns / std::max(bits, 64), request_.seed, 1};
    const double weight = sample_weights(*recoding, sampling)->mean();

    Row row;
    row.set(field::kind, RowKind::search).set(field::table, table_text(points));
    row.set(field::registers, request_.points_held).set(field::density, {});
    try {
      const Fraction density = weight_chain(*recoding).mean_rate();
      row.set(field::density, density.get_str()).set(field::density_value, nearest_double(density));
    } catch (const NoChain&) {
      row.set(field::density_value, LookaheadRule::density(points, seen_bits));
    }
    row.set(field::build_operations, building.operations())
        .set(field::build_cost, building.products)
        .set(field::bits, bits)
        .set(field::sample_mean, weight)
        .set(field::operations, weight + building.operations())
        .set(field::cost, doubling * bits + addition * weight + building.products);
    return row.set(field::max_coefficient, request_.max_coefficient);
  }

  const SearchRequest& request_;
  Candidates candidates_;
  std::map<Candidate, double> estimates_;
};

}  // namespace

std::vector<Row> search_cheap_tables(const SearchRequest& request) {
  return CheapSearch(request).run();
}

}  // namespace ecbench
