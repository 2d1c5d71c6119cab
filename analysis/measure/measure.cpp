#include "analysis/measure/measure.hpp"

#include <algorithm>
#include <deque>
#include <utility>

#include "analysis/figures/regularity.hpp"
#include "analysis/leak/leak.hpp"
#include "analysis/measure/isolation.hpp"
#include "analysis/measure/trial.hpp"
#include "analysis/network/exchange.hpp"
#include "analysis/worker/instructions.hpp"
#include "analysis/worker/valgrind.hpp"
#include "core/base/errors.hpp"

namespace ecbench {
namespace {

struct Stopped {};

using Trials = std::vector<Trial*>;

/// A trial of each contest.
std::map<std::string_view, const Trial*> contests_of(const Trials& trials) {
  std::map<std::string_view, const Trial*> contests;
  for (const Trial* trial : trials) contests.emplace(trial->contest, trial);
  return contests;
}

/// The inputs count where those of several contests are held at once.
std::size_t total_bytes(const Trials& trials) {
  std::size_t sum = 0;
  for (const Trial* trial : trials) sum += trial->bytes;
  const auto contests = contests_of(trials);
  for (const auto& [contest, trial] : contests) {
    if (contests.size() > 1) sum += trial->cell->workload->input_bytes(*trial->cell);
  }
  return sum;
}

Trials in_contest(Trials trials, std::string_view contest) {
  std::erase_if(trials, [&](const Trial* trial) { return trial->contest != contest; });
  return trials;
}

bool holds(const Trials& trials, const Trial* trial) {
  return std::ranges::find(trials, trial) != trials.end();
}

/// A group is timed in heats: as many cells as fit in memory and finish within a few seconds.
/// Every heat also runs the cells that its ratios are taken against, and the first has those of
/// every contest, so that all cycles are on one scale.
class GroupRun {
 public:
  /// `settled` tells, and is told, which cells need no row.
  GroupRun(std::span<const Cell> cells, std::vector<bool>& settled, const MeasureHooks& hooks)
      : cells_(cells), settled_(settled), options_(*cells.front().options), hooks_(hooks) {}

  void run() {
    Trials all;
    for (const Cell& cell : cells_) {
      tick(0);
      all.push_back(&trials_.emplace_back(cell));
      all.back()->settled = settled_[all.size() - 1];
    }
    blame(nullptr);
    Trials refused = all;
    std::erase_if(refused, [](const Trial* trial) { return trial->ok(); });
    hand_over(refused);
    std::erase_if(all, [](const Trial* trial) { return !trial->ok(); });
    Trials wanted = all;
    std::erase_if(wanted, [](const Trial* trial) { return trial->settled; });
    const auto contests = contests_of(wanted);
    std::erase_if(all, [&](const Trial* trial) { return !contests.contains(trial->contest); });
    contests_ = contests.size();
    if (!options_.time || cells_.front().kind == RowKind::regularity) return run_untimed(all);
    cells_.front().target != nullptr ? run_metered(all) : run_timed(all);
  }

 private:
  const Inputs& inputs_of(const Trial& trial) {
    return inputs_[trial.contest].try_emplace(trial.cell->curve->name, *trial.cell).first->second;
  }

  /// Frees all but these trials, and the inputs that none of them needs.
  void keep_only(const Trials& kept) {
    for (Trial& trial : trials_) {
      if (!holds(kept, &trial)) trial.release();
    }
    const auto contests = contests_of(kept);
    std::erase_if(inputs_, [&](const auto& inputs) { return !contests.contains(inputs.first); });
  }

  /// `ahead` is how many cells' worth of work is done beyond the rows handed over.
  void tick(double ahead) const {
    if (hooks_.stop && hooks_.stop()) throw Stopped{};
    if (hooks_.progress) hooks_.progress((handed_over_ + ahead) / wanted_);
  }

  void run_untimed(const Trials& trials) {
    // Callgrind takes a second to start, so it gets many cells at once.
    const std::size_t together = options_.instructions ? 32 : 1;
    Trials done;
    for (Trial* trial : trials) {
      if (trial->settled) continue;
      tick(static_cast<double>(done.size()) / 2);
      if (trial->cell->kind == RowKind::regularity) {
        trial->attempt([&] { set_regularity(trial->row, *trial->cell, inputs_of(*trial)); });
      } else if (trial->cell->kind == RowKind::leak) {
        const auto progress = [&](double part) { tick(part); };
        trial->attempt([&] { set_leak(trial->row, *trial->cell, inputs_of(*trial), progress); });
      } else {
        trial->awaken(inputs_of(*trial));
        trial->release();
      }
      done.push_back(trial);
      if (done.size() == together) hand_over(std::exchange(done, {}));
    }
    hand_over(done);
  }

  /// A target's cycles are exact, so each cell runs once and alone: first those that ratios need.
  void run_metered(const Trials& trials) {
    const auto meter = [&](Trial* trial) {
      if (medians_.contains(trial)) return;
      tick(std::max(static_cast<double>(medians_.size()) - handed_over_, 0.0));
      trial->awaken(inputs_of(*trial));
      trial->release();
      if (trial->ok()) medians_[trial] = *trial->row.get(field::cycles);
    };
    std::ranges::copy_if(trials, std::back_inserter(yardsticks_), [&](const Trial* trial) {
      return !options_.yardstick || is_yardstick(*options_.yardstick, *trial->cell);
    });
    std::ranges::for_each(yardsticks_, meter);
    if (!options_.yardstick && !medians_.empty()) yardsticks_ = {fastest(trials)};
    for (Trial* trial : trials) {
      if (trial->settled) continue;
      meter(trial);
      if (trial->ok()) set_ratio(*trial, {});
      hand_over({trial});
    }
  }

  void run_timed(Trials waiting) {
    if (options_.yardstick) {
      std::ranges::copy_if(waiting, std::back_inserter(yardsticks_), [&](const Trial* trial) {
        return is_yardstick(*options_.yardstick, *trial->cell);
      });
      std::ranges::stable_partition(waiting,
                                    [&](Trial* trial) { return holds(yardsticks_, trial); });
      std::erase_if(waiting, [&](Trial* trial) { return trial->settled; });
    } else if (!fits(waiting)) {
      sort_by_speed(waiting);
    }
    while (!std::ranges::all_of(waiting, &Trial::settled)) {
      const Trials heat = next_heat(waiting);
      if (!keeps_all_) keep_only(heat);
      run_heat(heat);
      std::erase_if(waiting, [&](Trial* trial) {
        return holds(heat, trial) || (trial->settled && !yardsticks_of(*trial).empty());
      });
    }
  }

  [[nodiscard]] bool fits(const Trials& heat) const {
    constexpr double heat_seconds = 4;
    const double most = std::clamp(heat_seconds / options_.seconds, 8.0, 64.0) *
                        static_cast<double>(std::min<std::size_t>(contests_, 4));
    return static_cast<double>(heat.size()) <= most && total_bytes(heat) <= options_.max_memory;
  }

  /// So that the first heat holds the fastest cells of each contest, which later heats are compared
  /// with.
  void sort_by_speed(Trials& trials) {
    keeps_all_ = total_bytes(trials) <= options_.max_memory;
    std::map<const Trial*, std::size_t> ranks;
    for (const auto& [contest, any] : contests_of(trials)) {
      Trials rivals = in_contest(trials, contest);
      for (Trial* trial : rivals) {
        tick(0);
        if (!keeps_all_) keep_only({trial});
        trial->awaken(inputs_of(*trial));
      }
      std::ranges::stable_sort(rivals, {}, &Trial::operation_seconds);
      for (std::size_t i = 0; i < rivals.size(); ++i) ranks[rivals[i]] = i;
    }
    std::ranges::stable_sort(trials, {}, [&](const Trial* trial) { return ranks.at(trial); });
  }

  /// The yardsticks of its contest that share the trial's coordinates and back end, or else all.
  [[nodiscard]] Trials yardsticks_of(const Trial& trial) const {
    Trials alike, all;
    for (Trial* yardstick : yardsticks_) {
      if (!yardstick->ok() || yardstick->contest != trial.contest) continue;
      all.push_back(yardstick);
      if (yardstick->cell->coordinates == trial.cell->coordinates &&
          yardstick->cell->backend == trial.cell->backend) {
        alike.push_back(yardstick);
      }
    }
    return alike.empty() ? all : alike;
  }

  [[nodiscard]] Trials next_heat(const Trials& waiting) const {
    Trials heat;
    for (Trial* trial : waiting) {
      Trials larger = heat;
      for (Trial* yardstick : yardsticks_of(*trial)) {
        if (!holds(larger, yardstick)) larger.push_back(yardstick);
      }
      if (!holds(larger, trial)) larger.push_back(trial);
      if (heat.empty() && total_bytes(larger) > options_.max_memory) return {trial};
      if (!heat.empty() && !fits(larger)) break;
      heat = std::move(larger);
    }
    return heat;
  }

  void run_heat(const Trials& heat) {
    Trials running;
    std::vector<Contender> contenders;
    for (Trial* trial : heat) {
      tick(0);
      trial->awaken(inputs_of(*trial));
      if (!trial->ok()) continue;
      running.push_back(trial);
      contenders.push_back(trial->contender());
    }
    const auto fresh = std::ranges::count(heat, false, &Trial::settled);
    std::vector<Timings> timings =
        time_interleaved(contenders, options_.seconds, options_.seed,
                         [&](double part) { tick(part * static_cast<double>(fresh)); });
    std::map<std::size_t, double> earlier;
    for (std::size_t i = 0; i < running.size(); ++i) {
      if (medians_.contains(running[i])) earlier[i] = medians_.at(running[i]);
    }
    level_with_earlier(timings, earlier);
    std::map<const Trial*, const Timings*> timings_of;
    for (std::size_t i = 0; i < running.size(); ++i) {
      timings_of[running[i]] = &timings[i];
      medians_.try_emplace(running[i], timings[i].estimate().value);
      if (!running[i]->settled) running[i]->record(timings[i]);
    }
    std::erase_if(running, [](const Trial* trial) { return !trial->ok(); });
    for (const auto& [contest, any] : contests_of(running)) {
      if (!options_.yardstick && yardsticks_of(*any).empty()) {
        yardsticks_.push_back(fastest(in_contest(running, contest)));
      }
    }
    for (Trial* trial : running) set_ratio(*trial, timings_of);
    for (Trial* trial : heat) {
      if (!holds(yardsticks_, trial) || options_.instructions) trial->release();
    }
    hand_over(heat);
  }

  /// Null when none of them was timed.
  [[nodiscard]] Trial* fastest(Trials trials) const {
    std::erase_if(trials, [&](const Trial* trial) { return !medians_.contains(trial); });
    if (trials.empty()) return nullptr;
    return std::ranges::min(trials, {}, [&](const Trial* trial) { return medians_.at(trial); });
  }

  void note_missing_yardstick(Trial& trial) const {
    if (!options_.yardstick) return;
    for (const Trial& other : trials_) {
      if (!other.ok() && other.row.has(field::missing) && other.contest == trial.contest &&
          is_yardstick(*options_.yardstick, *other.cell)) {
        trial.row.copy(other.row, {field::missing});
      }
    }
  }

  void set_ratio(Trial& trial, const std::map<const Trial*, const Timings*>& timings_of) const {
    const Trial* yardstick = fastest(yardsticks_of(trial));
    if (yardstick == nullptr) return note_missing_yardstick(trial);
    // Two cells that do not fit in memory together share no rounds, so there is no interval.
    const Estimate ratio = timings_of.contains(yardstick)
                               ? timings_of.at(&trial)->ratio_to(*timings_of.at(yardstick))
                               : Estimate{medians_.at(&trial) / medians_.at(yardstick)};
    trial.row.set(field::ratio, ratio.value)
        .set(field::ratio_low, ratio.low)
        .set(field::ratio_high, ratio.high)
        .set(field::reference, cell_id(*yardstick->cell));
  }

  void hand_over(Trials trials) {
    std::erase_if(trials, [](const Trial* trial) { return trial->settled; });
    if (trials.empty()) return;
    std::ranges::sort(trials, {}, &Trial::cell);
    std::optional<InstructionCounter> counter;
    std::vector<Row> rows;
    for (Trial* trial : trials) {
      const Cell& cell = *trial->cell;
      if (options_.instructions && cell.kind == RowKind::benchmark && cell.target == nullptr) {
        trial->attempt([&] {
          tick(0);
          if (!counter) counter.emplace([&] { tick(0); });
          if (const auto count = counter->count(cell, inputs_of(*trial))) {
            trial->row.set(field::instructions, count->each)
                .set(field::instruction_source, count->source);
          }
        });
      }
      if (cell.kind == RowKind::network) {
        trial->attempt([&] { exchange_messages(trial->row, cell, inputs_of(*trial)); });
        if (!trial->ok()) tick(0);  // an interrupt ends the simulator too
      }
      rows.push_back(cell.kind == RowKind::network ? network_row(trial->row, cell) : trial->row);
      trial->settled = settled_[&cell - cells_.data()] = true;
    }
    handed_over_ += static_cast<double>(rows.size());
    if (hooks_.rows) hooks_.rows(std::move(rows));
  }

  std::span<const Cell> cells_;
  std::vector<bool>& settled_;
  const MeasureOptions& options_;
  const MeasureHooks& hooks_;
  std::map<std::string, std::map<std::string, Inputs>> inputs_;  ///< by contest and curve
  std::deque<Trial> trials_;
  Trials yardsticks_;  ///< what ratios are taken against
  std::map<const Trial*, double> medians_;
  std::size_t contests_ = 0;
  bool keeps_all_ = false;
  double wanted_ = static_cast<double>(std::count(settled_.begin(), settled_.end(), false));
  double handed_over_ = 0;
};

}  // namespace

void measure_group(std::span<const Cell> cells, const MeasureHooks& hooks) {
  if (std::ranges::none_of(cells, &Cell::reported)) return;
  std::vector<bool> settled;
  for (const Cell& cell : cells) settled.push_back(!cell.reported);
  try {
    on_the_best_clock([&] { GroupRun(cells, settled, hooks).run(); });
  } catch (const Stopped&) {  // the rows that are not finished are abandoned
  }
}

Row planned_row(const Cell& cell) { return Trial(cell).row; }

Row failed_row(const Cell& cell, const std::string& reason) {
  const Row row = blank_row(cell, Status::failed, reason);
  return cell.kind == RowKind::network ? network_row(row, cell) : row;
}

void check_measurable(const MeasureOptions& options) {
  if (options.instructions) InstructionCounter::check_available();
  if (options.leak == LeakMethod::taint && !valgrind_lack().empty()) {
    throw InputError("--method taint needs valgrind: " + valgrind_lack());
  }
}

}  // namespace ecbench
