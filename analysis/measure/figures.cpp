#include "analysis/measure/figures.hpp"

#include <cmath>
#include <utility>

#include "analysis/markov/analysis.hpp"
#include "analysis/measure/baseline_subject.hpp"
#include "analysis/measure/clock.hpp"
#include "analysis/measure/measure.hpp"
#include "core/base/errors.hpp"

namespace ecbench {
namespace {

constexpr const char* phase_fields[] = {"recode_cycles", "precompute_cycles", "evaluate_cycles",
                                        "normalize_cycles"};
constexpr const char* linear_fields[] = {"linear_add",    "linear_sub",    "linear_negate",
                                         "linear_halve",  "linear_times2", "linear_times3",
                                         "linear_times4", "linear_times8"};
constexpr const char* size_fields[] = {"table_points", "table_bytes", "static_table_bytes",
                                       "scratch_bytes", "peak_bytes"};

Value text_or_null(const std::string& text) { return text.empty() ? Value() : Value(text); }

void set_nulls(Row& row, std::span<const char* const> fields) {
  for (const char* field : fields) row.set(field, {});
}

void set_costs(Row& row, const Cell& cell, const Tally& set_up, const Tally& tally, double count) {
  for (const CostModel& given : cell.options->cost_models) {
    const CostModel model =
        given.measured ? field_speed(cell.curve, row.get("backend").text()).weights : given;
    if (!model.name.empty()) row.set("cost_" + model.name, model.cost(tally) / count);
    if (&given == cell.options->cost_models.data()) {
      row.set("cost", model.cost(tally) / count);
      if (model.cost(set_up) > 0) row.set("setup_cost", model.cost(set_up));
    }
    if (model.measured) {
      row.set("sqr_in_mul", model.sqr).set("add_in_mul", model.add).set("inv_in_mul", model.inv);
    }
  }
}

void set_weights(Row& row, const Cell& cell, const Subject& subject, std::size_t operations) {
  double terms = 0, columns = 0;
  for (std::size_t i = 0; i < operations; ++i) {
    const std::optional<Weight> weight = subject.weight(i);
    if (!weight) return;
    terms += weight->terms;
    columns += weight->columns;
  }
  const auto count = static_cast<double>(operations);
  const Request request = request_for(cell);
  row.set("weight", terms / count);
  if (scalar_count(request.shape) == 2) row.set("joint_weight", columns / count);
  const Setting setting{*cell.curve, nullptr, request.shape, request.batch};
  if (const auto density = exact_density(plan(request).algorithm, setting)) {
    row.set("density", density->fraction).set("density_value", density->value);
  }
}

}  // namespace

const FieldSpeed& field_speed(const CurvePtr& curve, const std::string& backend) {
  static std::map<std::pair<CurvePtr, std::string>, FieldSpeed> known;
  const std::pair key{curve, backend};
  if (known.contains(key)) return known[key];

  auto options = std::make_shared<MeasureOptions>();
  options->seconds = 0.02;
  options->reference = Reference{.operation = "mul"};
  std::vector<Cell> cells;
  for (const char* operation : {"mul", "sqr", "add", "inv"}) {
    cells.push_back({.workload = Workload::field,
                     .curve = curve,
                     .backend = backend,
                     .operation = operation,
                     .options = options});
  }
  const std::vector<Row> rows = measure_cells(cells);
  const auto ratio = [&](int i) { return rows[i].get("ratio").number().value_or(NAN); };
  return known[key] = {{"measured", ratio(1), ratio(2), ratio(3), true},
                       rows[0].get("ns").number().value_or(NAN) * 1e-9};
}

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
  set_nulls(row, std::array{"setup_cycles",
                            "amortized_cycles",
                            "threads",
                            "throughput",
                            "thread_speedup",
                            "doublings",
                            "additions",
                            "field_mul",
                            "field_sqr",
                            "field_add",
                            "field_inv",
                            "instructions",
                            "weight",
                            "joint_weight",
                            "density",
                            "density_value",
                            "table_points",
                            "table_bytes",
                            "static_table_bytes",
                            "scratch_bytes",
                            "stack_bytes",
                            "peak_bytes",
                            "setup_doublings",
                            "setup_additions",
                            "amortized_operations"});
  set_nulls(row, linear_fields);
  set_nulls(row, std::array{"call", "extra_work"});
  for (const CostModel& model : cell.options->cost_models) {
    row.set("cost", {}).set("setup_cost", {});
    if (!model.name.empty()) row.set("cost_" + model.name, {});
  }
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
    return blank_row(cell).set("status", "unsupported").set("reason", error.what());
  }
}

std::size_t held_bytes(const Row& planned) {
  return static_cast<std::size_t>(planned.get("peak_bytes").number().value_or(0));
}

void set_counts(Row& row, const Cell& cell, const Inputs& inputs) {
  Tally tally;
  const auto subject = make_subject(cell, inputs, &tally);
  const std::size_t operations = subject->operations_for(cell.options->count_samples);
  set_weights(row, cell, *subject, operations);
  if (cell.workload == Workload::recode) return;
  tally = {};
  subject->set_up();
  const Tally set_up = std::exchange(tally, {});
  subject->run_from_start(operations);

  const auto count = static_cast<double>(operations);
  const auto mean = [&](std::uint64_t sum) { return static_cast<double>(sum) / count; };
  row.set("field_mul", mean(tally.field_mul))
      .set("field_sqr", mean(tally.field_sqr))
      .set("field_add", mean(tally.field_add))
      .set("field_inv", mean(tally.field_inv));
  for (std::size_t i = 0; i < tally.linear.size(); ++i) {
    row.set(linear_fields[i], mean(tally.linear[i]));
  }
  set_costs(row, cell, set_up, tally, count);
  if (cell.workload == Workload::field) return;
  row.set("doublings", mean(tally.doublings))
      .set("additions", mean(tally.additions))
      .set("amortized_operations", mean(tally.doublings + tally.additions) +
                                       static_cast<double>(set_up.doublings + set_up.additions) /
                                           static_cast<double>(cell.batch));
  if (subject->has_set_up()) {
    row.set("setup_doublings", set_up.doublings).set("setup_additions", set_up.additions);
  }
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
  const double nanoseconds = median(timings.nanoseconds);
  set_estimate(row, "cycles", cycles);
  row.set("ns", nanoseconds)
      .set("samples", timings.cycles.size())
      .set("cycle_source", cycle_source())
      .set("amortized_cycles", cycles.value)
      .set("threads", 1)
      .set("throughput", 1e9 / nanoseconds);
  for (std::size_t i = 0; i < timings.phases.size(); ++i) {
    if (!timings.phases[i].empty()) row.set(phase_fields[i], median(timings.phases[i]));
  }
  if (cell.workload == Workload::recode) row.set("recode_cycles", cycles.value);
  if (!timings.set_up.empty()) {
    const double set_up = median(timings.set_up);
    row.set("setup_cycles", set_up)
        .set("amortized_cycles", cycles.value + set_up / static_cast<double>(cell.batch));
  }
}

}  // namespace ecbench
