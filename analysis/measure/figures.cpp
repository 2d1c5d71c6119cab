#include "analysis/measure/figures.hpp"

#include "analysis/measure/baseline_subject.hpp"
#include "analysis/measure/clock.hpp"
#include "analysis/measure/counts.hpp"
#include "analysis/measure/measure.hpp"
#include "analysis/network/exchange.hpp"
#include "core/base/errors.hpp"

namespace ecbench {
namespace {

constexpr const char* phase_fields[] = {"recode_cycles", "precompute_cycles", "evaluate_cycles",
                                        "normalize_cycles"};
constexpr const char* size_fields[] = {"table_points", "table_bytes", "static_table_bytes",
                                       "scratch_bytes", "peak_bytes"};

void set_nulls(Row& row, std::span<const char* const> fields) {
  for (const char* field : fields) row.set(field, {});
}

}  // namespace

Row cell_row(const Cell& cell) {
  constexpr const char* kinds[] = {"benchmark", "regularity", "network"};
  const Workload workload = cell.workload;
  Row row;
  row.set("id", cell_id(cell))
      .set("kind", kinds[static_cast<int>(cell.kind)])
      .set("experiment", text_or_null(cell.experiment))
      .set("workload", info(workload).name)
      .set("curve", cell.curve->name)
      .set("batch", cell.batch)
      .set("algorithm", cell.algorithm.text())
      .set("coordinates", cell.coordinates)
      .set("backend", cell.backend);
  if (is_primitive(workload)) {
    row.set("algorithm", {}).set("operation", text_or_null(cell.operation));
  }
  if (cell.baseline || workload == Workload::recode || workload == Workload::field) {
    row.set("coordinates", {});
  }
  if (workload == Workload::recode) row.set("backend", {});
  if (cell.baseline) row.set("algorithm", "library").set("backend", cell.baseline->name);
  if (is_elgamal(workload)) {
    row.set("message_bytes", cell.message_bytes).set("block_bytes", block_bytes(cell));
  }
  if (cell.scalars) row.set("scalars", cell.scalars->label);
  return row;
}

Row blank_row(const Cell& cell) {
  Row row = cell_row(cell).set("status", "ok").set("reason", {}).set("constant_time", {});
  if (cell.kind == CellKind::regularity) return row;
  if (is_elgamal(cell.workload)) row.set("blocks", {});
  set_nulls(row, std::array{"cycles", "cycles_low", "cycles_high", "ns", "samples", "ratio",
                            "ratio_low", "ratio_high", "reference", "cycle_source"});
  set_nulls(row, phase_fields);
  set_nulls(row, std::array{
                     "setup_cycles",       "amortized_cycles", "threads",      "throughput",
                     "thread_speedup",     "doublings",        "additions",    "field_mul",
                     "field_sqr",          "field_add",        "field_inv",    "instructions",
                     "instruction_source", "weight",           "joint_weight", "density",
                     "density_value",      "table_points",     "table_bytes",  "static_table_bytes",
                     "scratch_bytes",      "stack_bytes",      "peak_bytes"});
  for (const std::string& field : count_details(*cell.options)) row.set(field, {});
  set_nulls(row, std::array{"call", "extra_work"});
  return row;
}

Plan plan_cell(const Cell& cell) {
  Plan planned = plan(request_for(cell));
  if (cell.workload == Workload::elgamal_encrypt) {  // one multiplier for G, and one for the key
    Footprint& sizes = planned.footprint;
    for (std::size_t* size : {&sizes.table_points, &sizes.table_bytes, &sizes.static_table_bytes,
                              &sizes.scratch_bytes, &sizes.setup_scratch_bytes}) {
      *size *= 2;
    }
  }
  // Mapping a block to a point, and adding that point, take variable time.
  if (is_elgamal(cell.workload)) planned.constant_time = false;
  return planned;
}

void set_plan(Row& row, const Cell& cell) {
  if (cell.baseline) {
    const BaselineNotes notes = baseline_notes(cell);
    row.set("constant_time", notes.constant_time)
        .set("call", text_or_null(notes.call))
        .set("extra_work", text_or_null(notes.extra_work));
    return;
  }
  if (is_primitive(cell.workload)) {
    const auto primitive = make_primitive(cell);
    row.set("coordinates", text_or_null(primitive->coordinates)).set("backend", primitive->backend);
    return;
  }
  const Plan planned = plan_cell(cell);
  row.set("algorithm", planned.algorithm.text());
  if (cell.workload == Workload::recode) return;
  row.set("coordinates", planned.coordinates)
      .set("backend", planned.backend)
      .set("constant_time", planned.constant_time);
  if (cell.kind == CellKind::regularity) return;
  if (is_elgamal(cell.workload)) row.set("blocks", message_blocks(cell));
  const Footprint& sizes = planned.footprint;
  const std::size_t values[] = {sizes.table_points, sizes.table_bytes, sizes.static_table_bytes,
                                sizes.scratch_bytes, sizes.peak_bytes()};
  for (std::size_t i = 0; i < std::size(values); ++i) row.set(size_fields[i], values[i]);
}

Row planned_row(const Cell& cell) {
  Row row = blank_row(cell);
  try {
    set_plan(row, cell);
    return row;
  } catch (const Unsupported& error) {
    row = blank_row(cell).set("status", "unsupported").set("reason", error.what());
    return error.missing.empty() ? row : row.set("missing", error.missing);
  }
}

Row failed_row(const Cell& cell, const std::string& reason) {
  const Row row = blank_row(cell).set("status", "failed").set("reason", reason);
  return cell.kind == CellKind::network ? network_row(row, cell) : row;
}

std::size_t held_bytes(const Row& planned) {
  return static_cast<std::size_t>(planned.get("peak_bytes").number().value_or(0));
}

void set_memory(Row& row, const Cell& cell, std::size_t stack_bytes) {
  if (!cell.options->memory) return set_nulls(row, size_fields);
  row.set("stack_bytes", stack_bytes);
  // What a library allocates is not seen.
  if (!cell.baseline) row.set("peak_bytes", held_bytes(row) + stack_bytes);
}

void set_estimate(Row& row, const std::string& field, const Estimate& estimate) {
  row.set(field, estimate.value)
      .set(field + "_low", estimate.low)
      .set(field + "_high", estimate.high);
}

void set_timings(Row& row, const Cell& cell, const Timings& timings) {
  const Estimate cycles = timings.estimate();
  const double nanoseconds = cycles.value * median(timings.nanoseconds_per_cycle);
  set_estimate(row, "cycles", cycles);
  row.set("ns", nanoseconds)
      .set("samples", timings.cycles.size())
      .set("cycle_source", cycle_source())
      .set("amortized_cycles", cycles.value)
      .set("threads", 1)
      .set("throughput", 1e9 / nanoseconds);
  for (std::size_t i = 0; i < timings.phases.size(); ++i) {
    if (!timings.phases[i].empty()) row.set(phase_fields[i], timings.typical(timings.phases[i]));
  }
  if (cell.workload == Workload::recode) row.set("recode_cycles", cycles.value);
  if (!timings.set_up.empty()) {
    const double set_up = median(timings.set_up);
    row.set("setup_cycles", set_up)
        .set("amortized_cycles", cycles.value + set_up / static_cast<double>(cell.batch));
  }
}

}  // namespace ecbench
