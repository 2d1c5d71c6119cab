#include "analysis/stats/comparison.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace ecbench {
namespace {

Status status_of(const Row& row) { return row.get(field::status).value_or(Status::ok); }

/// Why the two values of a figure, of which there is at least one, say nothing about each other.
/// Empty when they do.
std::string obstacle(FieldName metric, const Row& base, const Row& head) {
  if (!base.value(metric).number()) return "only the head has this figure";
  if (!head.value(metric).number()) return "only the base has this figure";
  if (metric != field::instructions && find_field(metric)->unit != "cycles") return {};
  const auto source =
      metric == field::instructions ? field::instruction_source : field::cycle_source;
  const std::string before = base.get(source), after = head.get(source);
  if (before.empty() || after.empty() || before == after) return {};
  return fmt::format("the {} differs ({}, then {})", source.str(), before, after);
}

class Comparison {
 public:
  explicit Comparison(const Gate& gate) : gate_(gate) {}

  /// Either row may be missing.
  void add_cell(const Row* base, const Row* head) {
    id_ = (head != nullptr ? head : base)->get(field::id);
    label_ = head != nullptr ? head->get(field::label) : "";
    clock_ = head != nullptr ? head->get(field::cycle_source) : "";
    const bool ran_before = base != nullptr && status_of(*base) == Status::ok;
    if (head == nullptr) {
      const bool existed = status_of(*base) != Status::unsupported;
      add(existed ? Verdict::gone : Verdict::unsupported, "only the base has this cell");
    } else if (status_of(*head) == Status::failed) {
      add(Verdict::failed, head->get(field::reason));
    } else if (status_of(*head) != Status::ok) {
      add(ran_before ? Verdict::gone : Verdict::unsupported, head->get(field::reason));
    } else if (!ran_before) {
      add(Verdict::added, {});
    } else {
      add_figures(*base, *head);
    }
  }

  std::vector<Row> finish() { return std::move(rows_); }

 private:
  Row& add(Verdict verdict, const std::string& note) {
    Row& row = rows_.emplace_back().set(field::id, id_).set(field::kind, RowKind::comparison);
    if (!label_.empty()) row.set(field::label, label_);
    row.set_null({field::metric, field::base, field::head, field::ratio});
    return row.set(field::verdict, verdict).set(field::note, text_or_null(note));
  }

  /// There is a ratio unless there is an `obstacle`.
  void add_figure(FieldName metric, const Row& base, const Row& head, Verdict verdict) {
    const std::string why = obstacle(metric, base, head);
    const Value &before = base.value(metric), &after = head.value(metric);
    Row& row = add(verdict, why).set(field::metric, metric.str());
    row.put(field::base, before).put(field::head, after);
    if (why.empty() && find_field(metric)->unit == "cycles")
      row.set(field::cycle_source, text_or_null(clock_));
    if (why.empty()) row.set(field::ratio, *after.number() / *before.number());
  }

  [[nodiscard]] Verdict judge(FieldName metric, const Row& base, const Row& head) const {
    if (!obstacle(metric, base, head).empty()) return Verdict::not_compared;
    const double before = *base.value(metric).number(), after = *head.value(metric).number();
    if (std::abs(after - before) <= gate_.rounding * std::abs(before)) return Verdict::unchanged;
    const bool by_hardware =
        metric == field::instructions && (base.get(field::instruction_source) == "pmu" ||
                                          head.get(field::instruction_source) == "pmu");
    const double percent =
        gate_.threshold.value_or(is_timing(metric) && !is_emulated(head) ? Gate::timing_threshold
                                 : by_hardware                           ? Gate::counter_threshold
                                                                         : 0);
    if (100 * std::abs(after - before) <= percent * std::abs(before)) return Verdict::tolerated;
    const bool more_is_better = find_field(metric)->role == FieldRole::rate;
    return (after > before) != more_is_better ? Verdict::regression : Verdict::improvement;
  }

  void add_figures(const Row& base, const Row& head) {
    const std::size_t rows_before = rows_.size();
    bool gated = false;
    std::vector<std::string> metrics = gate_.metrics;
    if (is_emulated(head)) std::ranges::copy(gate_.emulated_metrics, std::back_inserter(metrics));
    for (const std::string& metric : metrics) {
      if (!base.value(metric).number() && !head.value(metric).number()) continue;
      const Verdict verdict = judge(metric, base, head);
      gated |= verdict != Verdict::not_compared;
      if (verdict != Verdict::unchanged) add_figure(metric, base, head, verdict);
    }
    if (!gated) add(Verdict::unmeasured, "no gated figure in both files");
    const bool timed = std::count(metrics.begin(), metrics.end(), field::cycles) > 0;
    if (!timed && base.get(field::cycles) && head.get(field::cycles)) {
      add_figure(field::cycles, base, head, Verdict::not_gated);
    }
    if (rows_.size() == rows_before) add(Verdict::unchanged, {});
  }

  const Gate& gate_;
  std::string id_, label_, clock_;  ///< of the cell at hand
  std::vector<Row> rows_;
};

}  // namespace

std::vector<std::string> Gate::default_metrics() {
  return known_fields([](const FieldInfo& info) { return info.role == FieldRole::gated; });
}

bool is_timing(FieldName metric) {
  const FieldInfo* info = find_field(metric);
  return info != nullptr && (info->role == FieldRole::timing || info->role == FieldRole::rate);
}

void fill_in_sources(Document& document) {
  const std::string usual_clock = document.machine.get("cycle_source").text();
  for (Row& row : document.results) {
    if (row.get(field::cycle_source).empty()) row.set(field::cycle_source, usual_clock);
    // The builds that stated none had both hardware counters or neither.
    const std::string clock = row.get(field::cycle_source);
    if (row.get(field::instruction_source).empty() && !clock.empty()) {
      row.set(field::instruction_source, clock == "pmu" ? "pmu" : "callgrind");
    }
  }
}

std::vector<Row> compare_rows(const std::vector<Row>& base, const std::vector<Row>& head,
                              const Gate& gate) {
  std::unordered_map<std::string, const Row*> unmatched;
  for (const Row& row : head) unmatched.emplace(row.get(field::id), &row);
  Comparison comparison(gate);
  for (const Row& row : base) {
    const auto match = unmatched.extract(row.get(field::id));
    comparison.add_cell(&row, match ? match.mapped() : nullptr);
  }
  for (const Row& row : head) {
    if (unmatched.contains(row.get(field::id))) comparison.add_cell(nullptr, &row);
  }
  return comparison.finish();
}

}  // namespace ecbench
