#include "cli/pages/page.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cli/base/terminal.hpp"
#include "cli/base/text.hpp"
#include "cli/pages/assets.hpp"
#include "cli/pages/markup.hpp"
#include "cli/pages/summary.hpp"
#include "cli/plots/gnuplot.hpp"
#include "cli/results/json.hpp"
#include "cli/tables/layout.hpp"

namespace ecbench::output {
namespace {

constexpr std::size_t most_grids = 200;

std::string table(const Grid& grid) {
  const auto cells = [&](const char* tag, const std::vector<std::string>& texts) {
    std::string html;
    for (std::size_t i = 0; i < texts.size(); ++i) {
      html += element(tag, texts[i], grid.columns[i].numeric ? "number" : nullptr);
    }
    return html + "</tr>\n";
  };
  std::string html = "<div class=\"scroll\"><table>\n<tr>" + cells("th", grid.headings());
  for (std::size_t i = 0; i < grid.lines(); ++i) {
    const Mood mood = grid.mood(i);
    html += mood == Mood::plain  ? "<tr>"
            : mood == Mood::good ? "<tr class=\"good\">"
                                 : "<tr class=\"bad\">";
    html += cells("td", grid.line(i));
  }
  return html + "</table></div>\n";
}

/// The tables that the table of all rows cannot stand in for, such as a paper's.
std::string tables(const Document& document, const View& view) {
  Document part;
  for (const Row& row : document.results) {
    if (view.is_shaped() || !has_figures(row) || row_kind(row) != RowKind::benchmark)
      part.results.push_back(row);
  }
  if (part.results.empty()) return {};
  View without_notes = view;
  without_notes.notes.clear();
  Grids grids = lay_out(part, without_notes);
  grids.resize(std::min(grids.size(), most_grids));
  std::string html = "<h2>Tables and notes</h2>\n";
  for (const Grid& grid : grids) {
    if (!grid.title.empty()) html += element("h3", grid.title);
    if (!grid.columns.empty()) html += table(grid);
    for (const std::string& note : grid.notes) html += aside(note);
  }
  return html;
}

std::string figures(const Document& document, const View& view) {
  Plots plots = plots_of(document, view.plot);
  if (plots.empty()) return {};
  if (!has_gnuplot()) {
    warn(gnuplot_advice);
    return "<h2>Plots</h2>\n" + aside(fmt::format("Left out: {}.", gnuplot_advice));
  }
  const std::size_t dropped = keep_first_of_each_kind(plots);
  const std::vector<Drawing> drawings = draw(plots);
  std::string html = "<h2>Plots</h2>\n<div class=\"plots\">\n";
  for (std::size_t i = 0; i < plots.size(); ++i) {
    html += fmt::format(
        "<figure id=\"{0}\" data-kind=\"{1}\">{2}<figcaption class=\"aside\">--plot "
        "{0}</figcaption></figure>\n",
        plots[i].name, plots[i].kind, drawings[i].svg);
  }
  html += "</div>\n";
  if (dropped > 0)
    html += aside(count_of(dropped, "more plot") +
                  " left out; 'ecbench report --plot-dir' writes all.");
  return html;
}

/// The rows as JSON for report.js, in which no `<` is left to end the script element.
std::string table_data(const Document& document) {
  const Rows rows = pointers_to(document.results);
  std::vector<std::string> names = field_names(rows, false);
  std::erase_if(names, [&](const std::string& name) {
    return std::all_of(rows.begin(), rows.end(),
                       [&](auto* row) { return row->value(name).is_null(); });
  });
  // What says least goes last, so that the figures are in sight.
  std::stable_partition(names.begin(), names.end(),
                        [&](auto& name) { return name != field::id && varies(rows, name); });
  std::string json = "{\"columns\": " + to_json(List(names.begin(), names.end())) + ", \"rows\": [";
  for (const Row* row : rows) {
    List values;
    for (const std::string& name : names) values.push_back(row->value(name));
    json += (row == rows[0] ? "\n" : ",\n") + to_json(std::move(values));
  }
  return replace_all(json + "]}", "<", "\\u003c");
}

std::string record(const char* title, const Row& row) {
  constexpr std::size_t longest = 2000;
  if (row.fields().empty()) return {};
  std::string html = element("h3", title) + "<dl>\n";
  for (const auto& [name, value] : row.fields()) {
    if (value.is_null()) continue;
    html += element("dt", name) +
            element("dd", shorten(value.number() ? value.text() : spelled(value), longest)) + '\n';
  }
  return html + "</dl>\n";
}

}  // namespace

std::string report_page(const Document& document, const View& view) {
  const std::string name = document.config.get("name").text();
  const std::string title = name.empty() ? "ecbench report" : "ecbench report: " + name;
  const std::string records = record("Machine", document.machine) + record("Build", document.tool) +
                              record("Config", document.config);
  return fmt::format(R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
{}
<style>
{}</style>
</head>
<body>
{}
{}{}{}<h2>All rows</h2>
<input id="filter" type="search" aria-label="Filter" placeholder="Filter by words, such as P-256 wnaf">
<p id="count" class="aside"><noscript>This table needs JavaScript.</noscript></p>
<div class="scroll"><table id="rows"><tbody></tbody></table></div>
<button id="more" hidden>Show more</button>
<h2>Record</h2>
{}<script id="data" type="application/json">{}</script>
<script>
{}</script>
</body>
</html>
)",
                     element("title", title), report_style, element("h1", title),
                     summary(document, view), figures(document, view), tables(document, view),
                     records.empty() ? aside("CSV files record no machine.") : records,
                     table_data(document), report_script);
}

}  // namespace ecbench::output
