#include "cli/sweep/execute.hpp"

#include <algorithm>
#include <future>
#include <thread>

#include "analysis/measure/measure.hpp"
#include "cli/output/terminal.hpp"
#include "cli/sweep/interrupt.hpp"

namespace ecbench {
namespace {

Row computed_row(const Computation& computation) {
  Row row = computation.request;
  row.set("status", "ok").set("reason", Value());
  try {
    const Row figures = computation.compute();
    for (const Field& field : figures.fields()) {
      const bool names_row = field.name == "id" || field.name == "experiment";
      if (!names_row) row.set(field.name, field.value);
    }
  } catch (const Unsupported& error) {
    row.set("status", "unsupported").set("reason", error.what());
  } catch (const InputError& error) {
    row.set("status", "unsupported").set("reason", error.what());
  }
  return row;
}

/// A computation cannot be stopped, so it runs in a thread that an interrupt leaves behind.
bool compute(const Job& job, const MeasureHooks& hooks) {
  std::packaged_task<Row()> task(
      [computation = job.computation] { return computed_row(*computation); });
  std::future<Row> row = task.get_future();
  std::thread worker(std::move(task));
  try {
    while (row.wait_for(std::chrono::milliseconds(50)) != std::future_status::ready) {
      hooks.progress(0);
      if (!hooks.stop()) continue;
      worker.detach();
      return false;
    }
  } catch (...) {
    worker.detach();
    throw;
  }
  worker.join();
  hooks.rows({row.get()});
  return true;
}

bool measure(const Unit& unit, const Journal& journal, const MeasureHooks& hooks) {
  std::vector<Cell> cells;
  for (const Job* job : unit.jobs) cells.emplace_back(*job->cell).reported = !journal.has(job->id);
  for (const Job* job : unit.references) cells.emplace_back(*job->cell).reported = false;
  return measure_group(cells, hooks);
}

std::string label_of(const Job& job) {
  if (!job.cell) return job.id;
  return job.cell->curve->name + " " + info(job.cell->workload).name;
}

}  // namespace

bool execute(const std::vector<Unit>& units, Journal& journal) {
  std::vector<const Unit*> missing;
  double total = 0;
  for (const Unit& unit : units) {
    if (std::ranges::all_of(unit.jobs, [&](const Job* job) { return journal.has(job->id); }))
      continue;
    missing.push_back(&unit);
    total += unit.seconds;
  }
  Progress progress(total);
  double done = 0;
  for (const Unit* unit : missing) {
    const Job& first = *unit->jobs.front();
    const std::string label = label_of(first);
    const MeasureHooks hooks{.rows =
                                 [&](std::vector<Row> rows) {
                                   journal.add(std::move(rows));
                                   journal.save_soon();
                                 },
                             .progress =
                                 [&](double part) {
                                   progress.update(done + part * unit->seconds, label);
                                   journal.save_soon();
                                 },
                             .stop = interrupted};
    if (interrupted()) return false;
    if (!(first.cell ? measure(*unit, journal, hooks) : compute(first, hooks))) return false;
    done += unit->seconds;
    progress.update(done, label);
  }
  return true;
}

Row planned_row(const Job& job) { return job.cell ? planned_row(*job.cell) : job.request(); }

}  // namespace ecbench
