#include "cli/sweep/schedule.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>
#include <unordered_map>

#include "cli/config/id_filter.hpp"
#include "core/base/names.hpp"

namespace ecbench {
namespace {

constexpr int max_shards = 1'000'000;

std::vector<Unit> group_jobs(const std::vector<Job>& jobs) {
  std::vector<Unit> units;
  std::unordered_map<std::string_view, const Job*> by_id;
  // Experiments that share a name but not their settings are not comparable.
  std::map<std::uint64_t, std::vector<Cell>> by_options;
  for (const Job& job : jobs) {
    by_id[job.id] = &job;
    if (job.cell) by_options[job.options_digest].push_back(*job.cell);
    if (!job.cell) units.push_back({.jobs = {&job}});
  }
  for (auto& [options, cells] : by_options) {
    for (const std::vector<Cell>& group : group_cells(std::move(cells))) {
      Unit& unit = units.emplace_back();
      for (const Cell& cell : group) unit.jobs.push_back(by_id.at(cell_id(cell)));
    }
  }
  std::ranges::sort(units, {}, [](const Unit& unit) { return unit.jobs.front(); });
  return units;
}

void apply_filter(std::vector<Unit>& units, const std::string& filter) {
  const IdFilter pattern(filter);
  const std::string example = units.front().jobs.front()->id;
  for (Unit& unit : units) {
    std::erase_if(unit.jobs, [&](const Job* job) {
      if (pattern.keeps(job->id)) return false;
      const std::optional<Cell>& cell = job->cell;
      if (cell && cell->options->yardstick && is_yardstick(*cell->options->yardstick, *cell)) {
        unit.yardsticks.push_back(job);
      }
      return true;
    });
  }
  std::erase_if(units, [](const Unit& unit) { return unit.jobs.empty(); });
  if (units.empty()) pattern.refuse(example);
}

}  // namespace

std::vector<Unit> make_units(const std::vector<Job>& jobs,
                             const std::optional<std::string>& filter) {
  std::vector<Unit> units = group_jobs(jobs);
  if (filter) apply_filter(units, *filter);
  for (Unit& unit : units) {
    for (const Job* job : unit.jobs) {
      unit.seconds += job->cell ? estimated_seconds(*job->cell) : job->computation->seconds;
    }
  }
  return units;
}

std::string Shard::text() const { return std::to_string(index) + "/" + std::to_string(count); }

Shard parse_shard(std::string_view text) {
  const std::size_t slash = text.find('/');
  if (slash == std::string_view::npos) throw InputError(in_quotes(text) + " is not I/N, as in 1/4");
  const std::int64_t count = parse_integer_in(text.substr(slash + 1), 1, max_shards);
  const std::int64_t index = parse_integer_in(text.substr(0, slash), 1, count);
  return {static_cast<int>(index), static_cast<int>(count)};
}

std::vector<Unit> take_shard(std::vector<Unit> units, const Shard& shard) {
  // Graham's rule: each unit, longest first, goes to the shard with the least work so far. Whole
  // microseconds keep the last bit of a machine's floating point from changing the split.
  const auto work = [&](std::size_t i) {
    return 1 + static_cast<std::int64_t>(std::min(units[i].seconds, 1e6) * 1e6);
  };
  std::vector<std::size_t> order(units.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater(), work);
  std::set<std::pair<std::int64_t, int>> loads;
  for (int i = 1; i <= std::min<std::int64_t>(shard.count, std::ssize(units)); ++i)
    loads.emplace(0, i);
  for (const std::size_t i : order) {
    auto lightest = loads.extract(loads.begin());
    lightest.value().first += work(i);
    if (lightest.value().second != shard.index) units[i].jobs.clear();
    loads.insert(std::move(lightest));
  }
  std::erase_if(units, [](const Unit& unit) { return unit.jobs.empty(); });
  return units;
}

}  // namespace ecbench
