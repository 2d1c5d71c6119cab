#include "analysis/stats/comparison.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace ecbench {
namespace {

std::string status_of(const Row& row) {
  return row.get("status").is_null() ? "ok" : row.get("status").text();
}

/// The timings for which more is better.
bool is_rate(std::string_view field) { return field == "throughput" || field == "thread_speedup"; }

/// Why the two values of a figure, of which there is at least one, say nothing about each other.
/// Empty when they do.
std::string obstacle(const std::string& metric, const Row& base, const Row& head) {
  if (!base.get(metric).number()) return "only the head has this figure";
  if (!head.get(metric).number()) return "only the base has this figure";
  const char* source = metric == "instructions"                     ? "instruction_source"
                       : metric.find("cycles") != std::string::npos ? "cycle_source"
                                                                    : "";
  const std::string before = base.get(source).text(), after = head.get(source).text();
  if (before.empty() || after.empty() || before == after) return {};
  return fmt::format("the {} differs ({}, then {})", source, before, after);
}

class Comparison {
 public:
  explicit Comparison(const Gate& gate) : gate_(gate) {}

  /// Either row may be missing.
  void add_cell(const Row* base, const Row* head) {
    id_ = (head != nullptr ? head : base)->get("id");
    const bool ran_before = base != nullptr && status_of(*base) == "ok";
    if (head == nullptr) {
      const bool existed = status_of(*base) != "unsupported";
      add_verdict(existed ? "gone" : "unsupported", "only the base has this cell");
    } else if (status_of(*head) == "failed") {
      add_verdict("failed", head->get("reason"));
    } else if (status_of(*head) != "ok") {
      add_verdict(ran_before ? "gone" : "unsupported", head->get("reason"));
    } else if (!ran_before) {
      add_verdict("new", {});
    } else {
      add_figures(*base, *head);
    }
  }

  std::vector<Row> finish() { return std::move(rows_); }

 private:
  void add(const Value& metric, const Value& base, const Value& head, const char* verdict,
           const Value& note) {
    const Value ratio =
        base.number() && note.is_null() ? Value(*head.number() / *base.number()) : Value();
    rows_.emplace_back(std::vector<Field>{{"id", id_},
                                          {"kind", "comparison"},
                                          {"metric", metric},
                                          {"base", base},
                                          {"head", head},
                                          {"ratio", ratio},
                                          {"verdict", verdict},
                                          {"note", note}});
  }

  void add_verdict(const char* verdict, const Value& note) { add({}, {}, {}, verdict, note); }

  /// Null when there is no change.
  [[nodiscard]] const char* judge(const std::string& metric, const Row& before,
                                  const Row& after) const {
    const double base = *before.get(metric).number(), head = *after.get(metric).number();
    if (std::abs(head - base) <= gate_.rounding * std::abs(base)) return nullptr;
    const auto by_hardware = [&](const Row& row) {
      return metric == "instructions" && row.get("instruction_source") == Value("pmu");
    };
    const double percent = gate_.threshold.value_or(is_timing(metric) ? Gate::timing_threshold
                                                    : by_hardware(before) || by_hardware(after)
                                                        ? Gate::counter_threshold
                                                        : 0);
    if (100 * std::abs(head - base) <= percent * std::abs(base)) return "tolerated";
    return (head > base) != is_rate(metric) ? "regression" : "improvement";
  }

  void add_figures(const Row& base, const Row& head) {
    const std::size_t rows_before = rows_.size();
    bool gated = false;
    for (const std::string& metric : gate_.metrics) {
      const Value &before = base.get(metric), &after = head.get(metric);
      if (!before.number() && !after.number()) continue;
      if (const std::string why = obstacle(metric, base, head); !why.empty()) {
        add(metric, before, after, "not-compared", why);
        continue;
      }
      gated = true;
      if (const char* verdict = judge(metric, base, head)) add(metric, before, after, verdict, {});
    }
    if (!gated) add_verdict("unmeasured", "no gated figure in both files");
    const bool timed = std::count(gate_.metrics.begin(), gate_.metrics.end(), "cycles") > 0;
    if (!timed && base.get("cycles").number() && head.get("cycles").number()) {
      const std::string why = obstacle("cycles", base, head);
      add("cycles", base.get("cycles"), head.get("cycles"), "not-gated",
          why.empty() ? Value() : Value(why));
    }
    if (rows_.size() == rows_before) add_verdict("unchanged", {});
  }

  const Gate& gate_;
  Value id_;
  std::vector<Row> rows_;
};

}  // namespace

std::vector<std::string> Gate::default_metrics() {
  return {"doublings",          "additions",     "field_mul",    "field_sqr",
          "field_add",          "field_inv",     "instructions", "table_bytes",
          "static_table_bytes", "scratch_bytes", "mean_value",   "sample_mean"};
}

bool is_timing(std::string_view field) {
  const bool simulated = field == "network_seconds" || field == "delay_seconds";
  return field.find("cycles") != std::string_view::npos || field.starts_with("ratio") ||
         field == "ns" || (field.ends_with("_seconds") && !simulated) || is_rate(field);
}

void fill_in_sources(Document& document) {
  for (Row& row : document.results) {
    if (row.get("cycle_source").is_null()) {
      row.set("cycle_source", document.machine.get("cycle_source"));
    }
    // A machine has both hardware counters or neither.
    const Value clock = row.get("cycle_source");
    if (row.get("instruction_source").is_null() && !clock.is_null()) {
      row.set("instruction_source", clock == Value("pmu") ? "pmu" : "callgrind");
    }
  }
}

std::vector<Row> compare_rows(const std::vector<Row>& base, const std::vector<Row>& head,
                              const Gate& gate) {
  std::unordered_map<std::string, const Row*> unmatched;
  for (const Row& row : head) unmatched.emplace(row.get("id").text(), &row);
  Comparison comparison(gate);
  for (const Row& row : base) {
    const auto match = unmatched.extract(row.get("id").text());
    comparison.add_cell(&row, match ? match.mapped() : nullptr);
  }
  for (const Row& row : head) {
    if (unmatched.contains(row.get("id").text())) comparison.add_cell(nullptr, &row);
  }
  return comparison.finish();
}

}  // namespace ecbench
