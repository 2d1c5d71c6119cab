// Does the work depend on the scalar, and what gets a message across first?
#include <fmt/format.h>

#include <algorithm>

#include "cli/base/text.hpp"
#include "cli/pages/story.hpp"
#include "cli/rows/contest.hpp"

namespace ecbench::output {

std::optional<Story> regularity_story(const Material& material) {
  const Rows rows = rows_of_kind(material.latest, RowKind::regularity);
  if (rows.empty()) return std::nullopt;
  Rows regular = rows;
  std::erase_if(regular, [](const Row* row) { return row->get(field::sequence_varies) != false; });
  return Story{"Regularity on " + values_of(rows, field::curve),
               fmt::format("{} of {} ran the same point operations for every scalar{}.",
                           regular.size(), count_of(rows.size(), "cell"),
                           regular.empty() ? "" : ": " + values_of(regular, field::algorithm))};
}

std::optional<Story> network_story(const Material& material) {
  const Rows rows =
      rows_with(rows_of_kind(material.latest, RowKind::network), field::total_seconds);
  if (rows.empty()) return std::nullopt;
  std::vector<std::string> findings;
  for (Rows& contest : contests_in(rows)) {
    sort_by(contest, field::total_seconds);
    findings.push_back(fmt::format("{}: {} delivers its messages first, in {}.",
                                   contest_title(*contest[0]), contestant(*contest[0]),
                                   rounded_time(1e9 * *contest[0]->get(field::total_seconds))));
  }
  return Story{"Networks on " + values_of(rows, field::curve),
               findings[0],
               Mood::plain,
               {findings.begin() + 1, findings.end()}};
}

}  // namespace ecbench::output
