#include <fmt/format.h>

#include <algorithm>
#include <future>
#include <unordered_set>

#include "analysis/stats/comparison.hpp"
#include "cli/base/terminal.hpp"
#include "cli/base/text.hpp"
#include "cli/commands/command.hpp"
#include "cli/config/id_filter.hpp"
#include "cli/config/quantities.hpp"
#include "cli/config/tree.hpp"
#include "cli/output/output.hpp"
#include "cli/results/reader.hpp"
#include "core/base/errors.hpp"
#include "core/base/names.hpp"

namespace ecbench {
namespace {

std::string metric_named(const std::string& typed) {
  std::string name = lower_case(typed);
  if (const FieldInfo* info = find_field(name); info != nullptr && info->is_figure()) return name;
  const auto figures = known_fields([](const FieldInfo& info) { return info.is_figure(); });
  throw InputError("--metric: " + unknown_name("figure", typed, figures, where_fields_are));
}

void check_row(const Row& row, const Gate& gate, const std::string& where) {
  if (row.get(field::id).empty()) throw InputError(where + " has no 'id' to be joined by");
  if (!row.value(field::status).is_null() && !row.get(field::status)) {
    constexpr auto words = spellings(Status());
    throw InputError(where + ": " +
                     unknown_name("status", row.text(field::status), {words.begin(), words.end()}));
  }
  for (const std::string& metric : gate.metrics) {
    if (const Value& value = row.value(metric); !value.is_null() && !value.number()) {
      throw InputError(
          fmt::format("{}: {}: {} is not a number", where, metric, in_quotes(value.text())));
    }
  }
}

/// Every benchmark is. A row of another kind, such as an analysis, is when it has a gated figure
/// or has failed.
bool is_gated(const Row& row, const Gate& gate) {
  return row.text(field::kind).empty() || row.get(field::kind) == RowKind::benchmark ||
         fails_check(row) ||
         std::any_of(gate.metrics.begin(), gate.metrics.end(),
                     [&](const std::string& metric) { return !row.value(metric).is_null(); });
}

/// Keeps only the fields that the gate reads, since files can be large.
Document read_side(const std::string& path, const Gate& gate) {
  std::unordered_set<std::string_view> wanted = {
      "id",     "kind",   "experiment",   "algorithm",          "bits",   "status",
      "reason", "cycles", "cycle_source", "instruction_source", "target", "target_compiler",
      "label"};
  wanted.insert(gate.emulated_metrics.begin(), gate.emulated_metrics.end());
  wanted.insert(gate.metrics.begin(), gate.metrics.end());
  Document side = read_results(path, [&](std::string_view name) { return wanted.contains(name); });
  std::erase_if(side.results, [&](const Row& row) { return !is_gated(row, gate); });
  fill_in_sources(side);
  std::unordered_set<std::string> ids;
  for (Row& row : side.results) {
    if (row.get(field::kind) == RowKind::analysis) row.set(field::id, row_name(row));
    check_row(row, gate, fmt::format("{}: row {}", path, ids.size() + 1));
    if (!ids.insert(row.get(field::id)).second) {
      throw InputError(fmt::format("{}: two rows have the id '{}'", path, row.get(field::id)));
    }
  }
  return side;
}

void warn_of_differences(const Document& base, const Document& head, const Gate& gate) {
  const auto check = [&](Record Document::* record, const char* field, const char* what,
                         const char* effect) {
    const std::string before = (base.*record).get(field).text(),
                      after = (head.*record).get(field).text();
    if (before.empty() || after.empty() || before == after) return;
    warn(fmt::format("the {} differs ({}, then {}), so {}", what, in_quotes(before),
                     in_quotes(after), effect));
  };
  const auto both_have = [&](FieldName field) {
    const auto on_host = [&](const Row& row) {
      return !row.value(field).is_null() && !is_emulated(row);
    };
    return std::ranges::any_of(base.results, on_host) && std::ranges::any_of(head.results, on_host);
  };
  const Rows before = rows_with(pointers_to(base.results), field::target_compiler),
             after = rows_with(pointers_to(head.results), field::target_compiler);
  if (!before.empty() && !after.empty() && varies({before[0], after[0]}, field::target_compiler)) {
    warn("the target's compiler differs, so its figures may differ for that reason alone");
  }
  check(&Document::config, "seed", "seed", "counts are means over other inputs");
  const bool gates_time = std::any_of(gate.metrics.begin(), gate.metrics.end(), is_timing);
  if (!gates_time && !both_have(field::cycles) && !both_have(field::instructions)) return;
  const char* effect = "timings and instructions may differ for that reason alone";
  check(&Document::machine, "cpu", "machine", effect);
  check(&Document::tool, "compiler", "compiler", effect);
  check(&Document::tool, "flags", "set of compiler flags", effect);
  if (gates_time && (base.machine.fields().empty() || head.machine.fields().empty())) {
    warn("CSV records no machine or compiler, so they may differ unnoticed");
  }
}

void warn_of_figures_set_aside(const std::vector<Row>& rows) {
  Rows aside = pointers_to(rows);
  std::erase_if(aside, [](const Row* row) {
    return row->value(field::metric).is_null() || row->value(field::note).is_null();
  });
  for (const Rows& group : group_by(aside, {field::note})) {
    std::vector<std::string> metrics;
    for (const Rows& figure : group_by(group, {field::metric})) {
      metrics.push_back(figure[0]->get(field::metric));
    }
    warn(fmt::format("{} not compared in {}: {}", join(metrics, ", "),
                     count_of(group_by(group, {field::id}).size(), "cell"),
                     group[0]->get(field::note)));
  }
}

/// Why the gate would pass on nothing, or an empty string.
std::string blind_spot(const std::vector<Row>& rows) {
  std::vector<std::string> unmeasured;
  bool compared = false;
  for (const Row& row : rows) {
    const std::optional<Verdict> verdict = row.get(field::verdict);
    if (verdict == Verdict::unmeasured) unmeasured.push_back(row.get(field::id));
    compared |= verdict != Verdict::added && verdict != Verdict::unsupported;
  }
  if (unmeasured.empty())
    return compared ? "" : "no cell has figures in both files, so nothing was compared";
  return fmt::format(
      "no gated figure is in both files for '{}'{}. Run both sides with --measure instructions, "
      "which also counts baselines and plug-ins, or time them in alternation with 'ecbench ab'",
      unmeasured[0],
      unmeasured.size() > 1 ? " and " + count_of(unmeasured.size() - 1, "other cell") : "");
}

class Compare final : public Command {
 public:
  [[nodiscard]] CommandHelp help() const override {
    return {"compare",
            "Compare two result files; exit 1 on a regression",
            {"ecbench compare base.json head.json",
             "ecbench compare base.csv head.csv --metric instructions --threshold 0.5",
             "ecbench compare base.json head.json -o comment.md -o junit.xml"}};
  }

  void declare(Options& options) override {
    options.value("BASE", "FILE", base_, "The results to hold to, as JSON or CSV");
    options.value("HEAD", "FILE", head_, "The results to judge");
    options.values("--metric", "FIELD", metrics_,
                   "Gate on this, in place of the counts, table sizes and instructions");
    options.value("--threshold", "PCT", threshold_,
                  "The rise that passes, in percent (default 0; 5 for timings, and 0.5 for "
                  "instructions from a hardware counter)");
    options.value("--filter", "REGEX", filter_, "Compare only the cells whose id holds a match");
    output_.declare(options);
  }

  Exit run() override {
    if (!head_) throw InputError("compare needs two result files: BASE and HEAD");
    if (base_ == "-" && head_ == "-") throw InputError("only one side can be standard input");
    output_.check();
    Gate gate = gate_asked_for();
    const auto filter = filter_ ? std::optional(IdFilter(*filter_)) : std::nullopt;
    Document document;
    {
      auto reading = std::async(std::launch::async, [&] { return read_side(*head_, gate); });
      Document base = read_side(*base_, gate), head = reading.get();
      if (filter) filter->apply({&base.results, &head.results});
      if (!base.complete) warn(*base_ + " is from a run that stopped before its end");
      if (!head.complete) warn(*head_ + " is from a run that stopped before its end");
      warn_of_differences(base, head, gate);
      if (base.tool.fields().empty() || head.tool.fields().empty())
        gate.rounding = Gate::spreadsheet_rounding;
      document.results = compare_rows(base.results, head.results, gate);
    }
    document.config.set("base", base_).set("head", head_).set("threshold", gate.threshold);
    document.config.set("metrics", List(gate.metrics.begin(), gate.metrics.end()));

    warn_of_figures_set_aside(document.results);
    const bool failed = std::any_of(document.results.begin(), document.results.end(), fails_check);
    const std::string blind = blind_spot(document.results);
    output_.emit(std::move(document));
    if (!blind.empty() && !failed) throw InputError(blind);
    if (!blind.empty()) warn(blind);
    return failed ? Exit::check_failed : Exit::success;
  }

 private:
  [[nodiscard]] Gate gate_asked_for() const {
    Gate gate;
    if (!metrics_.empty()) gate.metrics = gate.emulated_metrics = {};
    for (const std::string& typed : entries_of(metrics_)) {
      const std::string metric = metric_named(typed);
      if (std::count(gate.metrics.begin(), gate.metrics.end(), metric) == 0)
        gate.metrics.push_back(metric);
    }
    if (threshold_) gate.threshold = flag_node("--threshold", *threshold_).parse(parse_threshold);
    return gate;
  }

  std::optional<std::string> base_, head_, threshold_, filter_;
  std::vector<std::string> metrics_;
  Output output_;
};

}  // namespace

std::unique_ptr<Command> compare_command() { return std::make_unique<Compare>(); }

}  // namespace ecbench
