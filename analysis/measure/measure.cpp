#include "analysis/measure/measure.hpp"

#include <utility>

#include "analysis/measure/heats.hpp"
#include "analysis/measure/ratios.hpp"
#include "analysis/measure/settling.hpp"
#include "analysis/worker/instructions.hpp"
#include "analysis/worker/valgrind.hpp"
#include "core/base/errors.hpp"

namespace ecbench {
namespace {

void run_untimed(TrialGroup& group, const Trials& trials) {
  // Callgrind takes a second to start, so it gets many cells at once.
  const std::size_t together = group.options.instructions ? 32 : 1;
  Trials done;
  for (Trial* trial : trials) {
    if (trial->settled) continue;
    group.tick(static_cast<double>(done.size()) / 2);
    if (trial->cell->kind->is_benchmarked) group.awaken(*trial);
    trial->release();
    done.push_back(trial);
    if (done.size() == together) group.hand_over(std::exchange(done, {}));
  }
  group.hand_over(done);
}

/// A target's cycles are exact, so each cell runs once and alone: first those that ratios need.
void run_metered(TrialGroup& group, const Trials& trials) {
  Ratios ratios(group, trials);
  double ahead = 0;
  const auto meter = [&](Trial* trial) {
    if (ratios.cycles.contains(trial)) return;
    group.tick(std::max(ahead++, 0.0));
    group.awaken(*trial);
    trial->release();
    if (trial->ok()) ratios.cycles[trial] = *trial->row.get(field::cycles);
  };
  std::ranges::for_each(group.options.yardstick ? ratios.yardsticks() : trials, meter);
  ratios.choose_yardsticks(trials);
  for (Trial* trial : trials) {
    if (trial->settled) continue;
    meter(trial);
    if (trial->ok()) ratios.set_ratio(*trial);
    group.hand_over({trial});
    --ahead;
  }
}

void run_group(TrialGroup group) {
  const Trials trials = group.plan();
  if (trials.empty()) return;
  if (group.options.settles_counts) settle_counts(group, trials);
  const Cell& first = *trials.front()->cell;
  if (!first.is_timed()) return run_untimed(group, trials);
  if (first.target != nullptr) return run_metered(group, trials);
  time_in_heats(group, trials);
}

}  // namespace

void measure_group(std::span<const Cell> cells, const MeasureHooks& hooks) {
  if (std::ranges::none_of(cells, &Cell::reported)) return;
  std::vector<bool> settled;
  for (const Cell& cell : cells) settled.push_back(!cell.reported);
  try {
    on_the_best_clock([&] { run_group({cells, settled, hooks}); });
  } catch (const TrialGroup::Stopped&) {  // the rows that are not finished are abandoned
  }
}

Row planned_row(const Cell& cell) { return Trial(cell).row; }

Row failed_row(const Cell& cell, const std::string& reason) {
  return cell.kind->finished(blank_row(cell, Status::failed, reason), cell);
}

void check_measurable(const MeasureOptions& options) {
  if (options.instructions) InstructionCounter::check_available();
  if (options.leak == LeakMethod::taint && !valgrind_lack().empty()) {
    throw InputError("--method taint needs valgrind: " + valgrind_lack());
  }
}

}  // namespace ecbench
