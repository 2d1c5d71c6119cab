#include "analysis/advice/advice.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "analysis/advice/candidates.hpp"
#include "analysis/advice/sum_model.hpp"
#include "analysis/advice/target_search.hpp"
#include "core/base/errors.hpp"

namespace ecbench {
namespace {

const std::string estimated = "estimated";

/// The best families are searched in full, and the best few variants of each are timed.
constexpr std::size_t leading_families = 8;
constexpr std::size_t timed_variants = 3;
/// A table this large takes long to build, so it is timed in one variant and among few others.
constexpr std::size_t large_table = std::size_t{1} << 20;
constexpr std::size_t most_timed_bytes = 3 * Question::largest_table;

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

/// What is measured, and what is only estimated.
struct Shortlist {
  Candidates measured, estimated;
};

/// Long sums are measured only near the top, and only as many as take a few seconds together.
Shortlist shortlist_sums(const Catalogue& catalogue, const Estimator& estimator) {
  constexpr double near = 1.5, most_products = 2e7;  // of 4 limbs, for one run of each
  constexpr std::size_t most_of_a_method = 3, most_measured = 8;
  Candidates families = catalogue.families();
  rank(families, estimator);
  while (families.size() > 1 && std::isinf(families.back().estimate)) families.pop_back();

  Candidates top;
  for (const Candidate& family : leaders(families)) {
    Candidates variants = catalogue.variants(family.family);
    rank(variants, estimator);
    top.insert(top.end(), {variants.front(), family});
  }
  if (const auto usual = catalogue.automatic({})) top.insert(top.begin(), *usual);
  rank(top, estimator);

  Shortlist list;
  std::set<std::string> seen;
  std::map<const Algorithm*, std::size_t> taken;
  double products = 0;
  for (const Candidate& candidate : top) {
    if (candidate.estimate > near * top[0].estimate || list.measured.size() == most_measured) break;
    const Cell& cell = candidate.cell;
    if (seen.contains(cell_id(cell)) || ++taken[cell.algorithm.algorithm] > most_of_a_method)
      continue;
    // Set-up is run far less often than the sum.
    const double set_up = modelled_set_up(candidate.plan, cell.workload->request(cell).shape) / 6;
    products +=
        (candidate.estimate + set_up) * std::pow(std::max(cell.curve->field_bits / 256.0, 1.0), 2);
    if (products > most_products) break;
    seen.insert(cell_id(cell));
    list.measured.push_back(candidate);
  }
  // The best for a single use is what a table that is kept has to beat.
  const auto once = catalogue.automatic(1);
  if (once && !list.measured.empty() && seen.insert(cell_id(once->cell)).second) {
    list.measured.push_back(*once);
  }

  Candidates rest = spread(families);
  rest.insert(rest.begin(), top.front());
  for (const Candidate& candidate : rest) {
    if (seen.insert(cell_id(candidate.cell)).second) list.estimated.push_back(candidate);
  }
  return list;
}

class Adviser {
 public:
  Adviser(const Question& question, const Cell& blank, const std::function<void(double)>& progress)
      : question_(question),
        blank_(blank),
        progress_(progress),
        estimator_(blank, question.cost),
        speed_(question.cost ? field::total_cost : field::cycles) {}

  [[nodiscard]] std::vector<Row> front() const {
    const Catalogue catalogue(question_, blank_);
    const Shortlist list = is_long_sum(blank_) ? shortlist_sums(catalogue, estimator_)
                                               : Shortlist{choose_finalists(catalogue, estimator_)};
    std::vector<Row> rows;
    if (!list.measured.empty()) rows = measure(list.measured);
    set_repayment(rows, speed_, question_.cost ? field::setup_cost : field::setup_cycles);
    if (!list.estimated.empty()) {
      const double scale = rows.empty()
                               ? scale_of_shorter_sum(list.estimated.front())
                               : *rows.front().get(speed_) / list.measured.front().estimate;
      for (const Candidate& candidate : list.estimated) rows.push_back(estimate(candidate, scale));
    }
    sort(rows);
    return pareto_front(rows, [](const Row& row) {
      return row.value(field::ram_bytes).number().value_or(0) +
             row.value(field::rom_bytes).number().value_or(0);
    });
  }

 private:
  void sort(std::vector<Row>& rows) const {
    std::ranges::stable_sort(rows, {}, [&](const Row& row) { return *row.get(speed_); });
  }

  void set_bytes(Row& row, const Candidate& candidate) const {
    row.set(field::ram_bytes, candidate.ram_bytes)
        .set(field::rom_bytes, question_.rom ? std::optional(candidate.rom_bytes) : std::nullopt);
  }

  /// Best first, and never none.
  [[nodiscard]] std::vector<Row> measure(const Candidates& candidates) const {
    std::map<std::string, const Candidate*> by_id;
    std::vector<Cell> cells;
    for (const Candidate& candidate : candidates) {
      by_id.emplace(cell_id(candidate.cell), &candidate);
      cells.push_back(candidate.cell);
    }
    std::vector<Row> rows;
    const auto take = [&](const std::vector<Row>& measured) {
      for (Row row : measured) {
        if (row.get(field::status) == Status::failed) throw_obstacle(row);
        if (row.get(field::status) != Status::ok) continue;
        const Candidate& candidate = *by_id.at(row.get(field::id));
        set_bytes(row, candidate);
        if (question_.cost) {
          const double recoding = estimator_.recoding(candidate) *
                                  static_cast<double>(blank_.workload->multiplications(blank_));
          row.set(field::recode_cost, recoding)
              .set(field::total_cost, *row.get(field::cost) + recoding);
        }
        rows.push_back(std::move(row));
      }
    };
    measure_group(cells, {take, progress_});
    if (rows.empty()) throw Unbuilt("no candidate runs this workload on this curve");
    sort(rows);
    return rows;
  }

  /// What a unit of estimate comes to, for the algorithm of `best` on a sum that is quick to run.
  [[nodiscard]] double scale_of_shorter_sum(const Candidate& best) const {
    const bool shares_work = best.cell.algorithm.algorithm->most_terms > 2;
    Candidate shorter = best;
    Cell& cell = shorter.cell;
    const Axis& terms = *cell.workload->find_axis(field::terms);
    const std::size_t most = !shares_work ? 8 : cell.curve->field_bits > 384 ? 256 : 4096;
    cell.axes[terms.field.str()] = std::min(cell.at(terms), most);
    if (shares_work) cell.algorithm = *cell.algorithm.algorithm;
    shorter.plan = cell.workload->plan(cell);
    cell.algorithm = shorter.plan.algorithm;
    return *measure({shorter}).front().get(speed_) / estimator_.total(shorter);
  }

  [[nodiscard]] Row estimate(const Candidate& candidate, double scale) const {
    const double speed = scale * candidate.estimate;
    Row row = planned_row(candidate.cell);
    row.set(field::reason, estimated).set(speed_, speed);
    if (!question_.cost) blank_.workload->set_timed(row, candidate.cell, speed);
    set_bytes(row, candidate);
    return row;
  }

  const Question& question_;
  const Cell& blank_;
  const std::function<void(double)>& progress_;
  Estimator estimator_;
  FieldKey<double> speed_;
};

/// Best first, the rows that no faster one matches in both RAM and ROM.
std::vector<Row> target_front(std::vector<Row> rows, bool counts_rom) {
  std::ranges::stable_sort(rows, {}, [](const Row& row) { return *row.get(field::cycles); });
  set_repayment(rows, field::cycles, field::setup_cycles);
  std::vector<Row> front;
  for (Row& row : rows) {
    const auto is_no_larger = [&](const Row& faster) {
      return *faster.get(field::ram_bytes) <= *row.get(field::ram_bytes) &&
             (!counts_rom || *faster.get(field::rom_bytes) <= *row.get(field::rom_bytes));
    };
    if (std::ranges::any_of(front, is_no_larger)) continue;
    row.set(field::ratio, *row.get(field::cycles) / *rows[0].get(field::cycles))
        .set(field::reference, rows[0].get(field::id));
    front.push_back(row);
  }
  return front;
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
  const Cell blank{.workload = question.workload,
                   .curve = question.curve,
                   .target = question.target,
                   .axes = question.axes,
                   .options = options};
  if (question.target != nullptr) {
    if (question.cost)
      throw InputError("a target is ranked by its own cycles, so it takes no --cost");
    return target_front(search_target(question, blank, progress), question.rom.has_value());
  }
  return Adviser(question, blank, progress).front();
}

bool is_estimate(const Row& row) { return row.get(field::reason) == estimated; }

}  // namespace ecbench
