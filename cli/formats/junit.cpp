// JUnit XML for the test pages of CI systems: one test case a cell.
#include <fmt/format.h>

#include <algorithm>

#include "cli/base/text.hpp"
#include "cli/formats/format.hpp"
#include "cli/rows/numbers.hpp"

namespace ecbench::output {
namespace {

bool is_undecided(const Row* row) {
  const std::optional<Verdict> verdict = row->get(field::verdict);
  return row->get(field::status) == Status::unsupported || verdict == Verdict::inconclusive ||
         verdict == Verdict::not_comparable || verdict == Verdict::unsupported ||
         verdict == Verdict::not_compared || verdict == Verdict::unexplained;
}

/// A sentence for each row.
std::vector<std::string> describe(const Rows& rows) {
  std::vector<std::string> sentences;
  for (const Row* row : rows) {
    std::vector<std::string> parts;
    for (const FieldName field :
         FieldNames{field::verdict, field::status, field::metric, field::base, field::head,
                    field::published, field::measured, field::t_statistic, field::locations,
                    field::reason, field::note}) {
      const std::string text = spelled(row->value(field));
      if (!text.empty()) parts.push_back(fmt::format("{} {}", field.str(), text));
    }
    sentences.push_back(escape_xml(join(parts, ", ")));
  }
  return sentences;
}

/// The element that says why a cell did not pass, or nothing.
const char* outcome_of(const Rows& cell) {
  const auto any = [&](auto test) { return std::any_of(cell.begin(), cell.end(), test); };
  if (any([](const Row* row) { return fails_check(*row); })) return "failure";
  if (any([](const Row* row) { return row->get(field::verdict) == Verdict::unmeasured; }))
    return "error";
  return any(is_undecided) ? "skipped" : nullptr;
}

std::string junit_of(const Document& document, const View&) {
  const std::vector<Rows> cells = group_by(
      pointers_to(document.results), {field::file, field::id, field::paper, field::table,
                                      field::cell, field::name, field::algorithm, field::bits});
  std::string cases;
  std::vector<std::string_view> outcomes;
  for (const Rows& cell : cells) {
    const std::optional<RowKind> kind = row_kind(*cell[0]);
    cases += fmt::format(R"(    <testcase classname="ecbench.{}" name="{}")",
                         escape_xml(kind ? spelling(*kind) : cell[0]->text(field::kind)),
                         escape_xml(row_name(*cell[0])));
    const char* outcome = outcome_of(cell);
    if (outcome == nullptr) {
      cases += "/>\n";
      continue;
    }
    outcomes.emplace_back(outcome);
    // Some readers show only the message, and others only the body.
    const std::vector<std::string> sentences = describe(cell);
    cases += fmt::format(">\n      <{0} message=\"{1}\">{2}</{0}>\n    </testcase>\n", outcome,
                         join(sentences, "; "), join(sentences, "\n"));
  }
  const auto count = [&](std::string_view outcome) {
    return std::count(outcomes.begin(), outcomes.end(), outcome);
  };
  const std::string totals = fmt::format(R"(name="ecbench" tests="{}" failures="{}" errors="{}")",
                                         cells.size(), count("failure"), count("error"));
  return fmt::format(
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites {0}>\n"
      "  <testsuite {0} skipped=\"{1}\">\n{2}  </testsuite>\n</testsuites>\n",
      totals, count("skipped"), cases);
}

}  // namespace

Format junit_format() { return {"junit", {".xml"}, junit_of}; }

}  // namespace ecbench::output
