#include "cli/pages/summary.hpp"

#include <algorithm>

#include "cli/pages/markup.hpp"
#include "cli/tables/layout.hpp"

namespace ecbench::output {
namespace {

constexpr std::size_t most_findings = 24;

/// What won a contest, and by how much.
std::string winner_of(const Rows& contest) {
  const FieldName field = ranking_field(contest);
  Rows rows = rows_with(contest, field);
  if (rows.empty()) return {};
  rank(rows);
  const FieldName decisive = ratios_rank(rows) ? FieldName(field::ratio) : field;
  const RowNamer name(contest);
  const double best = *rows[0]->value(field).number();
  std::string text =
      fmt::format("<li>{}: {} {} {} {}.", escape_xml(contest_title(*rows[0])),
                  element("strong", name(*rows[0])), rows.size() > 1 ? "wins with" : "takes",
                  rounded(best), unit_of(field));
  const auto compare_with = [&](const Row& other, const char* who) {
    const auto high = rows[0]->value(decisive.str("_high")).number(),
               low = other.value(decisive.str("_low")).number();
    text +=
        fmt::format(" {}, {}, takes {}× as many{}.", who, escape_xml(name(other)),
                    fixed(*other.value(decisive).number() / *rows[0]->value(decisive).number(), 2),
                    high && low && *low <= *high ? ", and their intervals overlap" : "");
  };
  // `auto` may be the winner once more.
  const auto second = std::find_if(rows.begin(), rows.end(),
                                   [&](auto* row) { return name(*row) != name(*rows[0]); });
  const auto baseline =
      std::find_if(rows.begin(), rows.end(), [](auto* row) { return is_baseline(*row); });
  if (best > 0 && second != rows.end()) compare_with(**second, "The next");
  if (best > 0 && baseline != rows.end() && baseline > second)
    compare_with(**baseline, "The best baseline");
  return text + "</li>\n";
}

std::vector<std::string> findings_in(const Rows& rows) {
  std::vector<std::string> findings;
  for (const Rows& contest : contests_in(rows_of_kind(rows, RowKind::benchmark))) {
    findings.push_back(winner_of(contest));
  }
  for (Rows& rivals : group_by(rows_with(rows_of_kind(rows, RowKind::analysis), field::mean_value),
                               {field::experiment, field::bits})) {
    sort_by(rivals, field::mean_value);
    const Row &best = *rivals.front(), &worst = *rivals.back();
    std::string text =
        fmt::format("At {} bits, {} has a mean weight of {}", best.text(field::bits),
                    best.get(field::algorithm), spelled(best.value(field::mean_value)));
    if (&best != &worst) {
      text += fmt::format(", the least; {} has the most, {}", worst.get(field::algorithm),
                          spelled(worst.value(field::mean_value)));
    }
    findings.push_back(element("li", text + '.'));
  }
  for (const Rows& paper : group_by(rows_of_kind(rows, RowKind::reproduction), {field::paper})) {
    findings.push_back(
        element("li", paper[0]->get(field::paper) + ": " + count_verdicts(paper) + '.'));
  }
  if (const Rows changes = rows_of_kind(rows, RowKind::comparison); !changes.empty()) {
    findings.push_back(element("li", "Head against base: " + count_verdicts(changes) + '.'));
  }
  std::erase(findings, "");
  return findings;
}

}  // namespace

std::string summary(const Document& document, const View& view) {
  Rows rows, absent;
  for (const Row* row : latest_rows(pointers_to(document.results))) {
    (has_figures(*row) ? rows : absent).push_back(row);
  }
  std::string html;
  if (!document.complete)
    html += element("p", "Incomplete: the run stopped before its end.", "bad");
  const auto failed =
      std::count_if(absent.begin(), absent.end(), [](auto* row) { return fails_check(*row); });
  if (failed > 0)
    html += element("p", count_of(failed, "cell") + " failed the check of results.", "bad");
  for (const std::string& note : view.notes) html += element("p", note);
  std::vector<std::string> findings = findings_in(rows);
  const std::size_t hidden = findings.size() - std::min(findings.size(), most_findings);
  findings.resize(findings.size() - hidden);
  html += "<ul id=\"findings\">\n" + join(findings, "") + "</ul>\n";
  return hidden == 0 ? html
                     : html + aside(fmt::format("And {} more; see the table of all rows.", hidden));
}

}  // namespace ecbench::output
