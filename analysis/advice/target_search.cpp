#include "analysis/advice/target_search.hpp"

#include <algorithm>
#include <set>

#include "analysis/advice/candidates.hpp"
#include "analysis/figures/metered.hpp"
#include "core/base/errors.hpp"
#include "core/engine/target.hpp"

namespace ecbench {
namespace {

/// Near the top, runs stop when so many have fit, or so many were tried.
constexpr std::size_t most_leaders = 10, most_tries = 20;
constexpr std::size_t most_of_an_algorithm = 4;
/// What a candidate may take less than the others suggest, and so is still tried.
constexpr std::size_t ram_doubt = 96, rom_doubt = 1024;

struct RamAndRom {
  std::size_t ram = 0, rom = 0;
};

class TargetSearch {
 public:
  TargetSearch(const Question& question, const Cell& blank,
               const std::function<void(double)>& progress)
      : question_(question), blank_(blank), progress_(progress) {}

  std::vector<Row> rows() {
    Candidates ranked = ranked_candidates(question_, blank_);
    run_leaders(ranked);
    std::erase_if(ranked, [&](const Candidate& candidate) { return !may_fit(candidate); });
    if (!ranked.empty()) {
      for (const Candidate& candidate : spread(ranked)) run(candidate);
    }
    if (fitting_.empty()) run_smallest();
    if (!fitting_.empty()) return fitting_;
    if (too_large_.empty()) throw_obstacle(refused_);
    refuse_budget(question_, too_large_);
  }

 private:
  [[nodiscard]] bool fits(RamAndRom bytes) const {
    return bytes.ram <= question_.memory.value_or(SIZE_MAX) &&
           bytes.rom <= question_.rom.value_or(SIZE_MAX);
  }

  /// By the least that the stack and the code have added so far, in its coordinates.
  [[nodiscard]] bool may_fit(const Candidate& candidate) const {
    const auto known = added_.find(candidate.cell.coordinates);
    const RamAndRom added =
        known != added_.end() ? known->second : RamAndRom{least_added_ram_ * 3 / 4};
    return fits({candidate.ram_bytes + added.ram - std::min(added.ram, ram_doubt),
                 candidate.rom_bytes + added.rom - std::min(added.rom, rom_doubt)});
  }

  /// Returns whether it fits, and was not run before.
  bool run(const Candidate& candidate) {
    if (!tried_.insert(cell_id(candidate.cell)).second) return false;
    constexpr double usual_runs = 24;
    progress_(std::min(static_cast<double>(tried_.size()) / usual_runs, 0.95));
    Row row;
    measure_group({&candidate.cell, 1}, {[&](std::vector<Row> rows) { row = rows.front(); }});
    if (row.get(field::status) == Status::failed) throw_obstacle(row);
    if (row.get(field::status) != Status::ok) {
      refused_ = std::move(row);
      return false;
    }
    const auto size = [&](FieldKey<std::int64_t> key) -> std::size_t { return *row.get(key); };
    const std::size_t fixed = question_.rom ? size(field::static_table_bytes) : 0;
    const RamAndRom bytes{
        size(field::table_bytes) + size(field::scratch_bytes) + size(field::stack_bytes) - fixed,
        size(field::code_bytes) + fixed};
    learn(candidate, bytes);
    row.set(field::ram_bytes, bytes.ram).set(field::rom_bytes, bytes.rom);
    if (!fits(bytes)) {
      too_large_.push_back({candidate.cell, bytes.ram, bytes.rom});
      return false;
    }
    fitting_.push_back(std::move(row));
    return true;
  }

  void learn(const Candidate& candidate, RamAndRom bytes) {
    const RamAndRom added{bytes.ram - std::min(bytes.ram, candidate.ram_bytes),
                          bytes.rom - std::min(bytes.rom, candidate.rom_bytes)};
    least_added_ram_ = added_.empty() ? added.ram : std::min(least_added_ram_, added.ram);
    RamAndRom& least = added_.try_emplace(candidate.cell.coordinates, added).first->second;
    least = {std::min(least.ram, added.ram), std::min(least.rom, added.rom)};
  }

  void run_leaders(const Candidates& ranked) {
    constexpr double near = 1.25;
    double best = never;
    std::map<const Algorithm*, std::size_t> taken;
    std::set<double> estimates;  // candidates with equal ones differ in their recoder alone
    for (const Candidate& candidate : ranked) {
      if (fitting_.size() == most_leaders || tried_.size() == most_tries ||
          candidate.estimate > near * best)
        return;
      std::size_t& of_algorithm = taken[candidate.cell.algorithm.algorithm];
      if (of_algorithm == most_of_an_algorithm || estimates.contains(candidate.estimate)) continue;
      if (!may_fit(candidate) || !run(candidate)) continue;
      estimates.insert(candidate.estimate);
      ++of_algorithm;
      best = std::min(best, candidate.estimate);
    }
  }

  /// What holds the least, in each coordinate system.
  void run_smallest() {
    Candidates all = candidates_of_any_size(question_, blank_);
    if (all.empty()) refuse_budget(question_, all);
    std::ranges::stable_sort(all, {}, &Candidate::bytes);
    std::set<std::string> systems;
    for (const Candidate& candidate : all) {
      if (systems.insert(candidate.cell.coordinates).second) run(candidate);
    }
  }

  const Question& question_;
  const Cell& blank_;
  const std::function<void(double)>& progress_;

  std::set<std::string> tried_;
  std::map<std::string, RamAndRom> added_;  ///< by coordinates
  std::size_t least_added_ram_ = 0;
  std::vector<Row> fitting_;
  Candidates too_large_;  ///< with their real sizes
  Row refused_;           ///< the latest candidate without figures
};

}  // namespace

std::vector<Row> search_target(const Question& question, const Cell& blank,
                               const std::function<void(double)>& progress) {
  check_runs_on_target(blank);
  std::ignore = blank.target->resolve_backend(*blank.curve, "auto");  // throws where it cannot run
  return TargetSearch(question, blank, progress).rows();
}

}  // namespace ecbench
