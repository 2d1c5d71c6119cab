// Do a paper's claims hold? Each links to its cells.
#include <fmt/format.h>

#include <algorithm>

#include "cli/base/text.hpp"
#include "cli/pages/markup.hpp"
#include "cli/pages/story.hpp"
#include "cli/rows/claims.hpp"
#include "cli/tables/layout.hpp"

namespace ecbench::output {
namespace {

std::string badge(Verdict verdict) {
  return element("span", spelling(verdict), std::string("verdict ") + spelling(verdict));
}

std::string cells_html(const Rows& cells) {
  std::string html;
  for (const Rows& table : group_by(cells, {field::table})) {
    const Grid grid = reproduction_grid(table);
    html += element("h4", grid.title) + grid_html(grid);
  }
  return html;
}

/// Each claim is a line that opens to its cells.
std::string paper_html(const PaperClaims& paper, std::size_t number) {
  std::string html = fmt::format("<h3 id=\"paper-{}\">{}</h3>\n", number, escape_xml(paper.paper));
  const std::string citation = paper.claims[0].cells[0]->get(field::citation);
  if (!citation.empty()) html += aside(citation);
  html += "<div class=\"claims\">\n";
  for (const Claim& claim : paper.claims) {
    const std::string id = fmt::format("claim-{}-{}", number, &claim - paper.claims.data() + 1);
    html += fold(
        fmt::format("{}{}{}<a href=\"#{}\">{}</a>", badge(claim.verdict),
                    element("span", claim.text, "claim"), element("span", claim.evidence, "aside"),
                    id, count_of(claim.cells.size(), "cell")),
        cells_html(claim.cells), false, id);
  }
  html += "</div>\n";
  if (paper.other_cells.empty()) return html;
  return html + fold(element("span",
                             fmt::format("{}: {}", count_of(paper.other_cells.size(), "other cell"),
                                         count_verdicts(paper.other_cells)),
                             "aside"),
                     cells_html(paper.other_cells), false);
}

}  // namespace

std::optional<Story> claims_story(const Material& material) {
  const std::vector<PaperClaims> papers = claims_in(material.all);
  if (papers.empty()) return std::nullopt;
  const Rows cells = rows_of_kind(material.latest, RowKind::reproduction);
  Story story{.subject = "The claims of " + values_of(cells, field::paper),
              .covers = RowKind::reproduction};
  std::vector<Verdict> all;
  std::string contents;
  for (const PaperClaims& paper : papers) {
    const std::size_t number = &paper - papers.data() + 1;
    std::vector<Verdict> own;
    for (const Claim& claim : paper.claims) own.push_back(claim.verdict);
    all.insert(all.end(), own.begin(), own.end());
    contents += fmt::format("<li><a href=\"#paper-{}\">{}</a>. {}</li>\n", number,
                            escape_xml(paper.paper), count_claims(own));
    story.evidence += paper_html(paper, number);
  }
  if (papers.size() > 1) story.evidence.insert(0, "<ul>\n" + contents + "</ul>\n");
  story.answer = count_claims(all);
  if (const auto off = std::ranges::count_if(cells, [](auto* row) { return fails_check(*row); })) {
    story.answer += fmt::format(" The run failed, with a mismatch in {}.", count_of(off, "cell"));
    story.mood = Mood::bad;
  }
  story.remarks = {
      "A cell is one published value beside ours. It agrees with the paper when it is reproduced "
      "or its trend holds, and differs when it is an erratum, unexplained or a mismatch, or its "
      "trend differs. "
      "It is open when it is inconclusive, or explained by choices of ours.",
      "A claim holds when no cell differs and at least half agree. It fails when cells differ and "
      "none agrees, and holds partly when there are both."};
  return story;
}

}  // namespace ecbench::output
