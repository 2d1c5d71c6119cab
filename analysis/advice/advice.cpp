#include "analysis/advice/advice.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "analysis/advice/candidates.hpp"
#include "core/base/errors.hpp"

namespace ecbench {
namespace {

using Candidates = std::vector<Candidate>;

/// The best families are searched in full, and the best few variants of each are timed.
constexpr std::size_t leading_families = 8;
constexpr std::size_t timed_variants = 3;
/// The most points of the front, beyond those leaders, that are timed.
constexpr std::size_t front_points = 12;
/// A table this large takes long to build, so it is timed in one variant and among few others.
constexpr std::size_t large_table = std::size_t{1} << 20;
constexpr std::size_t most_timed_bytes = 3 * Question::largest_table;

/// Of `sorted`, best first, those that need less memory than all better ones.
template <class T, class Bytes>
std::vector<T> pareto_front(const std::vector<T>& sorted, Bytes bytes) {
  std::vector<T> front;
  for (const T& item : sorted) {
    if (front.empty() || std::invoke(bytes, item) < std::invoke(bytes, front.back())) {
      front.push_back(item);
    }
  }
  return front;
}

void rank(Candidates& candidates, const Estimator& estimator) {
  for (Candidate& candidate : candidates) candidate.estimate = estimator.total(candidate);
  std::ranges::stable_sort(candidates, {}, &Candidate::estimate);
}

/// The leaders, with at most half from one algorithm, since counts do not see caches or copying.
Candidates leaders(const Candidates& families) {
  Candidates chosen;
  std::map<const Algorithm*, std::size_t> taken;
  for (const Candidate& family : families) {
    if (chosen.size() == leading_families || family.estimate > 1.5 * families[0].estimate) break;
    if (++taken[family.family.algorithm] <= leading_families / 2) chosen.push_back(family);
  }
  return chosen;
}

/// The estimated front, thinned to steps of equal ratio in size.
Candidates spread(const Candidates& families) {
  const Candidates front = pareto_front(families, &Candidate::bytes);
  const auto size = [](const Candidate& candidate) { return std::log(candidate.bytes() + 1); };
  const double step = (size(front.front()) - size(front.back())) / front_points;
  Candidates chosen = {front.front()};
  for (const Candidate& candidate : front) {
    if (size(candidate) < size(chosen.back()) - step) chosen.push_back(candidate);
  }
  chosen.push_back(front.back());
  return chosen;
}

class Finalists {
 public:
  void add(const Candidate& candidate) {
    const bool large = candidate.bytes() > large_table;
    if (large && bytes_ + candidate.bytes() > most_timed_bytes) return;
    if (!ids_.insert(cell_id(candidate.cell)).second) return;
    bytes_ += candidate.bytes();
    all.push_back(candidate);
  }

  Candidates all;

 private:
  std::set<std::string> ids_;
  std::size_t bytes_ = 0;
};

Candidates choose_finalists(const Catalogue& catalogue, const Estimator& estimator) {
  Candidates families = catalogue.families();
  rank(families, estimator);
  Finalists finalists;
  // The second is the best for a single use, which a table that is kept has to beat.
  for (const auto& usual : {catalogue.automatic({}), catalogue.automatic(1)}) {
    if (usual) finalists.add(*usual);
  }
  const auto add_best = [&](const Candidate& family, std::size_t count) {
    Candidates variants = catalogue.variants(family.family);
    rank(variants, estimator);
    if (family.bytes() > large_table) count = 1;
    for (std::size_t i = 0; i < std::min(count, variants.size()); ++i) finalists.add(variants[i]);
  };
  for (const Candidate& family : leaders(families)) add_best(family, timed_variants);
  for (const Candidate& family : spread(families)) finalists.add(family);
  return finalists.all;
}

/// The fewest uses after which a table that is kept has cost less than the cheapest way to do each
/// operation from nothing.
void set_repayment(std::vector<Row>& rows, FieldKey<double> each, FieldKey<double> set_up) {
  const auto number = [](const Row& row, FieldKey<double> key) { return row.get(key).value_or(0); };
  double from_nothing = INFINITY;
  for (const Row& row : rows) {
    from_nothing = std::min(from_nothing, number(row, each) + number(row, set_up));
  }
  for (Row& row : rows) {
    const double saved = from_nothing - number(row, each);
    const bool repays = number(row, set_up) > 0 && saved > 0;
    // The tolerance keeps the cheapest row itself at one use.
    row.set(field::repay_uses,
            repays ? std::optional(std::lround(std::ceil(number(row, set_up) / saved - 1e-6)))
                   : std::nullopt);
  }
}

}  // namespace

std::vector<Row> advise(const Question& question, const std::function<void(double)>& progress) {
  if (!question.workload->shape) {
    throw InputError("advise needs a multiplication or a protocol, not " + question.workload->name);
  }
  auto options = std::make_shared<MeasureOptions>();
  options->seed = question.seed;
  options->seconds = 0.08;
  options->time = !question.cost;
  if (question.cost) options->cost_models = {*question.cost};
  const Cell blank{.workload = question.workload, .curve = question.curve, .options = options};
  const Estimator estimator(blank, question.cost);
  std::map<std::string, Candidate> finalists;
  std::vector<Cell> cells;
  for (const Candidate& finalist : choose_finalists(Catalogue(question, blank), estimator)) {
    finalists.emplace(cell_id(finalist.cell), finalist);
    cells.push_back(finalist.cell);
  }

  std::vector<Row> rows;
  const auto take = [&](const std::vector<Row>& measured) {
    for (Row row : measured) {
      if (row.get(field::status) != Status::ok) continue;
      const Candidate& finalist = finalists.at(row.get(field::id));
      row.set(field::ram_bytes, finalist.ram_bytes)
          .set(field::rom_bytes, question.rom ? std::optional(finalist.rom_bytes) : std::nullopt);
      if (question.cost) {
        const double recoding = estimator.recoding(finalist) *
                                static_cast<double>(question.workload->multiplications(blank));
        row.set(field::recode_cost, recoding)
            .set(field::total_cost, *row.get(field::cost) + recoding);
      }
      rows.push_back(std::move(row));
    }
  };
  measure_group(cells, {take, progress});
  if (rows.empty()) throw Unsupported("no candidate runs this workload on this curve");

  const FieldKey<double> speed = question.cost ? field::total_cost : field::cycles;
  set_repayment(rows, speed, question.cost ? field::setup_cost : field::setup_cycles);
  std::ranges::stable_sort(rows, {}, [&](const Row& row) { return *row.get(speed); });
  return pareto_front(rows,
                      [&](const Row& row) { return finalists.at(row.get(field::id)).bytes(); });
}

}  // namespace ecbench
