// Did anything get slower?
#include <fmt/format.h>

#include <algorithm>

#include "cli/base/text.hpp"
#include "cli/pages/story.hpp"
#include "cli/rows/changes.hpp"
#include "cli/rows/contest.hpp"

namespace ecbench::output {
namespace {

Story story_of(std::string subject, const Changes& changes) {
  Story story{std::move(subject), sum_up(changes)};
  story.mood = changes.is_bad() ? Mood::bad : changes.undecided == 0 ? Mood::good : Mood::plain;
  for (const Row* row : changes.broken)
    story.findings.push_back("Failed or missing: " + cell_name(*row) + '.');
  for (const CellChange& change : changes.slower)
    story.findings.push_back("Slower: " + describe(change) + '.');
  for (const CellChange& change : changes.larger)
    story.findings.push_back("Larger: " + describe(change) + '.');
  for (const CellChange& change : changes.faster)
    story.findings.push_back("Faster: " + describe(change) + '.');
  for (const CellChange& change : changes.blips)
    story.findings.push_back("Since undone: " + describe(change) + '.');
  if (story.findings.size() == 1 && changes.is_bad()) story.findings.clear();  // the answer has it
  if (changes.separate_runs) story.remarks.push_back(timing_caveat());
  return story;
}

}  // namespace

std::optional<Story> history_story(const Material& material) {
  const Changes changes = changes_in_history(material.all);
  if (changes.cells == 0) return std::nullopt;
  Story story =
      story_of(fmt::format("History from {} to {}", material.all.front()->get(field::file),
                           material.all.back()->get(field::file)),
               changes);
  Rows machines = rows_in(material.document.machine.get("files"));
  const std::string cpu = "cpu";
  std::erase_if(machines, [&](const Row* machine) { return machine->value(cpu).is_null(); });
  if (varies(machines, cpu))
    story.remarks.push_back(
        "The files come from different processors: " + values_of(machines, cpu) + '.');
  return story;
}

std::optional<Story> comparison_story(const Material& material) {
  const Rows rows = rows_of_kind(material.all, RowKind::comparison);
  if (rows.empty()) return std::nullopt;
  const Record& config = material.document.config;
  const std::string base = config.get("base").text(), head = config.get("head").text();
  Story story = story_of(base.empty() ? "Head against base" : head + " against " + base,
                         changes_in_comparison(rows));
  const bool failed = std::ranges::any_of(rows, [](const Row* row) { return fails_check(*row); });
  if (failed) story.answer += " The check failed.";
  if (!failed && story.mood == Mood::bad)
    story.answer += " The check passed, since it does not gate on timings.";
  return story;
}

}  // namespace ecbench::output
