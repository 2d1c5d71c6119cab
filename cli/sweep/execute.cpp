#include "cli/sweep/execute.hpp"

#include <algorithm>
#include <set>

#include "analysis/measure/isolation.hpp"
#include "cli/base/terminal.hpp"
#include "cli/sweep/interrupt.hpp"

namespace ecbench {
namespace {

void compute(const Computation& computation, const MeasureHooks& hooks) {
  std::optional<Row> figures;
  try {
    figures = computation.compute([&](double part) {
      hooks.progress(part);
      return !hooks.stop();
    });
  } catch (const Unsupported& error) {
    set_refusal(figures.emplace(), error);
  } catch (const InputError& error) {  // one that only the work itself could find
    set_refusal(figures.emplace(), OverLimit(error.what()));
  } catch (const CheckFailed& error) {
    figures = Row().set(field::status, Status::failed).set(field::reason, error.what());
  }
  if (!figures) return;
  Row row = computation.request;
  row.set(field::status, Status::ok).set_null({field::reason, field::cause});
  for (const auto& [name, value] : figures->fields()) {
    if (name != field::id && name != field::experiment) row.put(name, value);
  }
  hooks.rows({std::move(row)});
}

std::string label_of(const Job& job) {
  if (!job.cell) return job.id;
  return job.cell->curve->name + " " + job.cell->workload->name;
}

/// A unit that still lacks rows.
struct Task {
  const Unit* unit;
  std::vector<Cell> cells;  ///< none for a computation
  double start;             ///< the estimated seconds of the tasks before it
};

std::vector<Task> tasks_left(const std::vector<Unit>& units, const Journal& journal,
                             const std::set<std::string>& crashed) {
  std::vector<Task> tasks;
  double start = 0;
  for (const Unit& unit : units) {
    if (std::ranges::all_of(unit.jobs, [&](const Job* job) { return journal.has(job->id); })) {
      continue;
    }
    Task& task = tasks.emplace_back(Task{&unit, {}, start});
    start += unit.seconds;
    const auto add = [&](const Job* job, bool reported) {
      if (!job->cell || crashed.contains(job->id)) return;
      task.cells.emplace_back(*job->cell).reported = reported;
    };
    for (const Job* job : unit.jobs) add(job, !journal.has(job->id));
    for (const Job* job : unit.yardsticks) add(job, false);
  }
  return tasks;
}

/// Progress is in estimated seconds.
void perform(const std::vector<Task>& tasks, const MeasureHooks& hooks) {
  for (const Task& task : tasks) {
    if (hooks.stop()) return;
    blame(nullptr);
    MeasureHooks own = hooks;
    own.progress = [&](double part) { hooks.progress(task.start + part * task.unit->seconds); };
    own.progress(0);
    task.cells.empty() ? compute(*task.unit->jobs.front()->computation, own)
                       : measure_group(task.cells, own);
  }
}

}  // namespace

bool execute(const std::vector<Unit>& units, Journal& journal) {
  std::set<std::string> crashed;
  for (;;) {
    const std::vector<Task> tasks = tasks_left(units, journal, crashed);
    if (tasks.empty() || interrupted()) return tasks.empty();
    Progress progress(tasks.back().start + tasks.back().unit->seconds);
    const MeasureHooks hooks{.rows =
                                 [&](std::vector<Row> rows) {
                                   journal.add(std::move(rows));
                                   journal.save_soon();
                                 },
                             .progress =
                                 [&](double done) {
                                   const Task& task = *std::prev(
                                       std::ranges::upper_bound(tasks, done, {}, &Task::start));
                                   progress.update(done, label_of(*task.unit->jobs.front()));
                                   journal.save_soon();
                                 },
                             .stop = interrupted};
    const auto crash = isolate([&](const MeasureHooks& own) { perform(tasks, own); }, hooks);
    if (!crash) return tasks_left(units, journal, crashed).empty();
    if (crash->cell == nullptr) {
      journal.finish(false);
      throw InputError(crash->cause);
    }
    const std::string& id = *crashed.insert(cell_id(*crash->cell)).first;
    if (crash->cell->reported && !journal.has(id)) {
      hooks.rows({failed_row(*crash->cell, crash->cause)});
    } else {
      warn(id + " is left out of the ratios: " + crash->cause);
    }
  }
}

Row planned_row(const Job& job) {
  if (!job.cell) return job.request();
  const Cell& cell = *job.cell;
  if (!cell.baseline || cell.baseline->path.empty()) return planned_row(cell);
  Row row;
  const auto crash = isolate([&](const MeasureHooks& own) { own.rows({planned_row(cell)}); },
                             {[&](const std::vector<Row>& rows) { row = rows.front(); }});
  return crash ? failed_row(cell, crash->cause) : row;
}

}  // namespace ecbench
