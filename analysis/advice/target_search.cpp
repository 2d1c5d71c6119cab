#include "analysis/advice/target_search.hpp"

#include <fmt/format.h>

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
constexpr std::size_t most_of_an_algorithm = 4, most_of_a_family = 2;
/// What a candidate may take less than the others suggest, and so is still tried.
constexpr std::size_t ram_doubt = 96, rom_doubt = 1024;

/// They only order the candidates. Nothing is timed for it, so the search is the same on every
/// host.
CostModel rough_weights(const Curve& curve) {
  return curve.field->kind == "prime" ? CostModel{.sqr = 0.8, .add = 0.25, .inv = 100}
                                      : CostModel{.sqr = 0.2, .add = 0.02, .inv = 60};
}

struct RamAndRom {
  std::size_t ram = 0, rom = 0;
};

class TargetSearch {
 public:
  TargetSearch(const Question& question, const Cell& blank,
               const std::function<void(double)>& progress)
      : question_(question),
        blank_(blank),
        progress_(progress),
        estimator_(blank, rough_weights(*blank.curve)) {}

  std::vector<Row> rows() {
    const Catalogue catalogue(question_, blank_);
    Candidates families = catalogue.fitting_families();
    rank(families, estimator_);
    run_leaders(catalogue, families);
    std::erase_if(families, [&](const Candidate& family) { return !may_fit(family); });
    if (!families.empty()) {
      for (const Candidate& family : spread(families)) run(family);
    }
    if (fitting_.empty()) run_smallest();
    if (fitting_.empty()) refuse();
    return fitting_;
  }

 private:
  [[nodiscard]] bool fits(RamAndRom bytes) const {
    return bytes.ram <= question_.memory.value_or(SIZE_MAX) &&
           bytes.rom <= question_.rom.value_or(SIZE_MAX);
  }

  /// By the least that the stack and the code have added so far, in its coordinates.
  [[nodiscard]] bool may_fit(const Candidate& candidate) const {
    const auto known = added_.find(candidate.plan.coordinates);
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
    (fits(bytes) ? fitting_ : too_large_).push_back(std::move(row));
    return fits(bytes);
  }

  void learn(const Candidate& candidate, RamAndRom bytes) {
    const RamAndRom added{bytes.ram - std::min(bytes.ram, candidate.ram_bytes),
                          bytes.rom - std::min(bytes.rom, candidate.rom_bytes)};
    least_added_ram_ = added_.empty() ? added.ram : std::min(least_added_ram_, added.ram);
    RamAndRom& least = added_.try_emplace(candidate.plan.coordinates, added).first->second;
    least = {std::min(least.ram, added.ram), std::min(least.rom, added.rom)};
  }

  void run_leaders(const Catalogue& catalogue, const Candidates& families) {
    constexpr double near = 1.25;
    double best = HUGE_VAL;
    std::map<const Algorithm*, std::size_t> taken;
    for (const Candidate& family : families) {
      if (fitting_.size() >= most_leaders || family.estimate > near * best) return;
      Candidates variants = catalogue.variants(family.family);
      std::erase_if(variants, [&](const Candidate& variant) { return !may_fit(variant); });
      rank(variants, estimator_);
      std::set<double> estimates;  // variants with equal ones differ in their recoder alone
      for (const Candidate& variant : variants) {
        if (tried_.size() == most_tries) return;
        // One far behind its family waits for the spread.
        if (estimates.size() == most_of_a_family || variant.estimate > near * family.estimate ||
            taken[family.family.algorithm] == most_of_an_algorithm) {
          break;
        }
        if (estimates.contains(variant.estimate) || !may_fit(variant) || !run(variant)) continue;
        estimates.insert(variant.estimate);
        ++taken[family.family.algorithm];
        best = std::min(best, variant.estimate);
      }
    }
  }

  /// The family that holds the least, in each coordinate system.
  void run_smallest() {
    Question unbounded = question_;
    unbounded.memory.reset();
    if (unbounded.rom) unbounded.rom = SIZE_MAX;
    const Catalogue catalogue(unbounded, blank_);
    const Candidate smallest = std::ranges::min(catalogue.families(), {}, &Candidate::bytes);
    Candidates variants = catalogue.variants(smallest.family);
    std::ranges::stable_sort(variants, {}, &Candidate::bytes);
    std::set<std::string> systems;
    for (const Candidate& variant : variants) {
      if (systems.insert(variant.plan.coordinates).second) run(variant);
    }
  }

  /// The ROM is kept as it was given, where anything allows that.
  [[noreturn]] void refuse() const {
    if (too_large_.empty()) throw_obstacle(refused_);
    const Row& least = *std::ranges::min_element(too_large_, {}, [&](const Row& row) {
      const std::size_t rom = question_.rom ? *row.get(field::rom_bytes) : 0;
      return std::pair(std::max(rom, question_.rom.value_or(0)), *row.get(field::ram_bytes));
    });
    throw InputError(fmt::format(
        "nothing fits this budget; the least that would do is --memory {}{} (bytes), for {} in {} "
        "coordinates",
        least.text(field::ram_bytes), question_.rom ? " --rom " + least.text(field::rom_bytes) : "",
        least.get(field::algorithm), least.get(field::coordinates)));
  }

  const Question& question_;
  const Cell& blank_;
  const std::function<void(double)>& progress_;
  Estimator estimator_;
  std::set<std::string> tried_;
  std::map<std::string, RamAndRom> added_;  ///< by coordinates
  std::size_t least_added_ram_ = 0;
  std::vector<Row> fitting_, too_large_;
  Row refused_;  ///< the latest candidate without figures
};

}  // namespace

std::vector<Row> search_target(const Question& question, const Cell& blank,
                               const std::function<void(double)>& progress) {
  check_runs_on_target(blank);
  std::ignore = blank.target->resolve_backend(*blank.curve, "auto");  // throws where it cannot run
  return TargetSearch(question, blank, progress).rows();
}

}  // namespace ecbench
