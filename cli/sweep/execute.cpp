#include "cli/sweep/execute.hpp"

#include <algorithm>
#include <exception>

#include "analysis/measure/measure.hpp"
#include "cli/output/terminal.hpp"
#include "cli/sweep/interrupt.hpp"

namespace ecbench {
namespace {

bool compute(const Computation& computation, const MeasureHooks& hooks) {
  // A failure to save must stop the computation's other threads, not unwind past them.
  std::exception_ptr failure;
  const auto proceed = [&](double part) {
    try {
      hooks.progress(part);
    } catch (const InputError&) {
      failure = std::current_exception();
    }
    return !failure && !hooks.stop();
  };
  std::optional<Row> figures;
  try {
    figures = computation.compute(proceed);
  } catch (const Unsupported& error) {
    figures = Row().set("status", "unsupported").set("reason", error.what());
    if (!error.missing.empty()) figures->set("missing", error.missing);
  } catch (const InputError& error) {
    figures = Row().set("status", "unsupported").set("reason", error.what());
  }
  if (failure) std::rethrow_exception(failure);
  if (!figures) return false;
  Row row = computation.request;
  row.set("status", "ok").set("reason", Value());
  for (const Field& field : figures->fields()) {
    if (field.name != "id" && field.name != "experiment") row.set(field.name, field.value);
  }
  hooks.rows({std::move(row)});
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
    if (!(first.cell ? measure(*unit, journal, hooks) : compute(*first.computation, hooks)))
      return false;
    done += unit->seconds;
    progress.update(done, label);
  }
  return true;
}

Row planned_row(const Job& job) { return job.cell ? planned_row(*job.cell) : job.request(); }

}  // namespace ecbench
