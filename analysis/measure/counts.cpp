#include "analysis/measure/counts.hpp"

#include <cmath>
#include <map>
#include <utility>

#include "analysis/markov/analysis.hpp"
#include "analysis/measure/measure.hpp"
#include "analysis/measure/subject.hpp"

namespace ecbench {
namespace {

constexpr std::pair<const char*, std::uint64_t Tally::*> field_kinds[] = {
    {"mul", &Tally::field_mul},
    {"sqr", &Tally::field_sqr},
    {"add", &Tally::field_add},
    {"inv", &Tally::field_inv}};
constexpr const char* linear_fields[] = {"linear_add",    "linear_sub",    "linear_negate",
                                         "linear_halve",  "linear_times2", "linear_times3",
                                         "linear_times4", "linear_times8"};

/// Splits field operations into those that build an operation's own table, and the rest.
class PhaseTally final : public PhaseObserver {
 public:
  explicit PhaseTally(const Tally& running) : running_(running) {}

  void enter(Phase phase) override {
    Tally& part = building_ ? precompute : evaluate;
    for (const auto& [name, count] : field_kinds) {
      part.*count += running_.*count - seen_.*count;
    }
    part.scanned_points += running_.scanned_points - seen_.scanned_points;
    seen_ = running_;
    building_ = phase == Phase::precompute || phase == Phase::check;
  }

  Tally precompute, evaluate;

 private:
  const Tally& running_;
  Tally seen_;
  bool building_ = false;
};

/// Sums over `operations`.
struct Counted {
  Tally set_up, total, precompute, evaluate;
  double operations;
  bool has_phases;

  [[nodiscard]] double mean(std::uint64_t sum) const {
    return static_cast<double>(sum) / operations;
  }
};

Counted count(Subject& subject, Tally& tally, std::size_t operations) {
  tally = {};
  subject.set_up();
  const Tally set_up = std::exchange(tally, {});
  PhaseTally phases(tally);
  for (Multiplier* multiplier : subject.multipliers()) multiplier->observe(&phases);
  subject.run_from_start(operations);
  for (Multiplier* multiplier : subject.multipliers()) multiplier->observe(nullptr);
  phases.enter(Phase::done);
  return {set_up,
          tally,
          phases.precompute,
          phases.evaluate,
          static_cast<double>(operations),
          !subject.multipliers().empty()};
}

void set_field_counts(Row& row, const Counted& counted) {
  for (const auto& [name, count] : field_kinds) {
    row.set(std::string("field_") + name, counted.mean(counted.total.*count));
    if (!counted.has_phases) continue;
    row.set(std::string("precompute_") + name, counted.mean(counted.precompute.*count));
    row.set(std::string("evaluate_") + name, counted.mean(counted.evaluate.*count));
  }
  for (std::size_t i = 0; i < std::size(linear_fields); ++i) {
    row.set(linear_fields[i], counted.mean(counted.total.linear[i]));
  }
}

void set_costs(Row& row, const Cell& cell, const Counted& counted) {
  for (const CostModel& given : cell.options->cost_models) {
    const CostModel model =
        given.measured ? field_speed(cell.curve, row.get("backend").text()).weights : given;
    const auto cost = [&](const Tally& tally) { return model.cost(tally) / counted.operations; };
    if (&given == cell.options->cost_models.data()) {
      row.set("cost", cost(counted.total));
      if (model.cost(counted.set_up) > 0) row.set("setup_cost", model.cost(counted.set_up));
    }
    if (model.measured) {
      row.set("sqr_in_mul", model.sqr).set("add_in_mul", model.add).set("inv_in_mul", model.inv);
    }
    if (model.name.empty()) continue;
    row.set("cost_" + model.name, cost(counted.total));
    if (!counted.has_phases) continue;
    row.set("precompute_cost_" + model.name, cost(counted.precompute))
        .set("evaluate_cost_" + model.name, cost(counted.evaluate));
  }
}

void set_weights(Row& row, const Cell& cell, const Subject& subject, std::size_t operations) {
  double terms = 0, columns = 0;
  for (std::size_t i = 0; i < operations; ++i) {
    const std::optional<Weight> weight = subject.weight(i);
    if (!weight) return;
    terms += weight->additions;
    columns += weight->columns;
  }
  const auto count = static_cast<double>(operations);
  const Request request = request_for(cell);
  row.set("weight", terms / count);
  if (request.shape.terms == 2) row.set("joint_weight", columns / count);
  const Setting setting{*cell.curve, nullptr, request.shape, request.batch};
  if (const auto density = exact_density(plan(request).algorithm, setting)) {
    row.set("density", density->fraction).set("density_value", density->value);
  }
}

}  // namespace

void set_counts(Row& row, const Cell& cell, const Inputs& inputs) {
  Tally tally;
  const auto subject = make_subject(cell, inputs, &tally);
  const std::size_t operations = subject->operations_for(cell.options->count_samples);
  set_weights(row, cell, *subject, operations);
  if (cell.workload == Workload::recode) return;

  const Counted counted = count(*subject, tally, operations);
  set_field_counts(row, counted);
  set_costs(row, cell, counted);
  if (cell.workload == Workload::field) return;
  const Tally &total = counted.total, &set_up = counted.set_up;
  row.set("doublings", counted.mean(total.doublings))
      .set("additions", counted.mean(total.additions))
      .set("scanned_points", counted.mean(total.scanned_points))
      .set("amortized_operations", counted.mean(total.doublings + total.additions) +
                                       static_cast<double>(set_up.doublings + set_up.additions) /
                                           static_cast<double>(cell.batch));
  if (subject->has_set_up()) {
    row.set("setup_doublings", set_up.doublings).set("setup_additions", set_up.additions);
  }
}

std::vector<std::string> count_details(const MeasureOptions& options) {
  std::vector<std::string> fields = {"setup_doublings", "setup_additions", "amortized_operations",
                                     "scanned_points"};
  for (const std::string phase : {"precompute_", "evaluate_"}) {
    for (const auto& [name, count] : field_kinds) fields.push_back(phase + name);
  }
  fields.insert(fields.end(), std::begin(linear_fields), std::end(linear_fields));
  if (!options.cost_models.empty()) fields.insert(fields.end(), {"cost", "setup_cost"});
  for (const CostModel& model : options.cost_models) {
    if (model.name.empty()) continue;
    for (const char* part : {"cost_", "precompute_cost_", "evaluate_cost_"}) {
      fields.push_back(part + model.name);
    }
  }
  return fields;
}

FieldSpeed field_speed(const CurvePtr& curve, const std::string& backend) {
  static std::map<std::pair<CurvePtr, std::string>, FieldSpeed> known;
  const std::pair key{curve, backend};
  if (known.contains(key)) return known[key];

  auto options = std::make_shared<MeasureOptions>();
  options->seconds = 0.02;
  options->reference = Reference{.operation = "mul"};
  std::vector<Cell> cells;
  for (const auto& [name, count] : field_kinds) {
    cells.push_back({.workload = Workload::field,
                     .curve = curve,
                     .backend = backend,
                     .operation = name,
                     .options = options});
  }
  const std::vector<Row> rows = measure_cells(cells);
  const auto ratio = [&](int i) { return rows[i].get("ratio").number().value_or(NAN); };
  return known[key] = {{"measured", ratio(1), ratio(2), ratio(3), true},
                       rows[0].get("ns").number().value_or(NAN) * 1e-9};
}

}  // namespace ecbench
