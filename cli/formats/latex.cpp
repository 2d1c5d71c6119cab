// Tables for the booktabs package, in a file that compiles alone and can also be \input.
#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "cli/base/text.hpp"
#include "cli/formats/format.hpp"
#include "cli/tables/layout.hpp"

namespace ecbench::output {
namespace {

constexpr std::size_t page_width = 110;  // characters of \footnotesize on the page below
constexpr std::size_t page_lines = 55;   // a float cannot break across pages
constexpr std::size_t floats_held = 12;  // LaTeX queues only so many

// LaTeX makes \@nodocument mean \relax at \begin{document}.
constexpr std::string_view opening =
    R"(% Compile this file alone, or \input it in a document that loads booktabs.
\def\ecbenchopen{}\def\ecbenchclose{}
\expandafter\ifx\csname @nodocument\endcsname\relax\else
  \documentclass{article}\usepackage{booktabs}\usepackage[margin=15mm]{geometry}
  \def\ecbenchopen{\begin{document}}\def\ecbenchclose{\end{document}}
\fi\ecbenchopen
)";

std::string escape_character(std::string_view character) {
  static const std::map<std::string_view, std::string_view> spellings = {
      {"\\", "\\textbackslash{}"},
      {"~", "\\textasciitilde{}"},
      {"^", "\\textasciicircum{}"},
      {"<", "\\textless{}"},
      {">", "\\textgreater{}"},
      {"|", "\\textbar{}"},
      {"\"", "\\texttt{\\char34}"},
      {"`", "\\textasciigrave{}"},
      {"[", "{[}"},
      {"*", "{*}"},
      {"±", "$\\pm$"},
      {"×", "$\\times$"},
      {"−", "$-$"},
      {"≤", "$\\le$"},
      {"≥", "$\\ge$"},
      {"≈", "$\\approx$"},
      {"→", "$\\to$"},
      {"∞", "$\\infty$"},
      {"µ", "$\\mu$"},
      {"μ", "$\\mu$"},
      {"τ", "$\\tau$"},
      {"λ", "$\\lambda$"},
      {"π", "$\\pi$"},
      {"–", "--"},
      {"—", "---"},
      {"‘", "`"},
      {"’", "'"},
      {"“", "``"},
      {"”", "''"},
      {"…", "\\dots{}"}};
  // What pdfLaTeX sets from UTF-8 in its default font encoding.
  constexpr std::string_view accented =
      "ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÑÒÓÔÕÖØÙÚÛÜÝßàáâãäåæçèéêëìíîïñòóôõöøùúûüýÿĆćČčĚěŁłŃńŐőŘřŚśŠšŹźŻżŽž°²³·";
  if (const auto found = spellings.find(character); found != spellings.end()) {
    return std::string(found->second);
  }
  if (character.find_first_of("#$%&_{}") == 0) return '\\' + std::string(character);
  const bool ascii = (character[0] & 0x80) == 0;
  if (ascii || (character.size() > 1 && accented.find(character) != std::string_view::npos)) {
    return std::string(character);
  }
  unsigned code = character[0] & (0x7f >> character.size());
  for (const char byte : character.substr(1)) code = code << 6 | (byte & 0x3f);
  return fmt::format("{{[}}U+{:04X}]", code);
}

std::string escape(const std::string& raw) {
  const std::string text = one_line(raw);
  std::string escaped;
  for (std::size_t start = 0, end = 0; start < text.size(); start = end) {
    for (++end; end < text.size() && end < start + 4 && (text[end] & 0xc0) == 0x80;) ++end;
    if (start > 0 && text.compare(start - 1, 2, "--") == 0) escaped += "{}";  // not a dash
    escaped += escape_character(std::string_view(text).substr(start, end - start));
  }
  return escaped;
}

/// A cell wider than its column is set on several lines. Adds the lines taken to `height`.
std::string table_line(std::vector<std::string> cells, const std::vector<std::size_t>& widths,
                       std::size_t& height) {
  std::size_t tallest = 1;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    std::vector<std::string> parts = wrap(cells[i], widths[i]);
    std::transform(parts.begin(), parts.end(), parts.begin(), escape);
    tallest = std::max(tallest, parts.size());
    cells[i] = parts.size() == 1
                   ? parts[0]
                   : "\\begin{tabular}[t]{@{}l@{}}" + join(parts, "\\\\") + "\\end{tabular}";
  }
  height += tallest;
  return "    " + join(cells, " & ") + " \\\\\n";
}

std::vector<std::string> floats_of(Grid& grid) {
  const std::vector<std::size_t> widths = grid.fit(page_width, 3);
  std::string alignment;
  for (const Column& column : grid.columns) alignment += column.numeric ? 'r' : 'l';
  std::vector<std::string> floats;
  for (std::size_t line = 0; line < grid.lines() || floats.empty();) {
    std::string text = "\\begin{table}[!htbp]\n  \\centering\\footnotesize\n";
    if (!grid.title.empty()) {
      text += "  \\caption{" + escape(grid.title) + (line > 0 ? " (continued)}\n" : "}\n");
    }
    std::size_t height = 0;
    text += "  \\begin{tabular}{" + alignment + "}\n    \\toprule\n";
    text += table_line(grid.headings(), widths, height) + "    \\midrule\n";
    while (line < grid.lines()) {
      text += table_line(grid.line(line++), widths, height);
      if (height >= page_lines) break;
    }
    floats.push_back(text + "    \\bottomrule\n  \\end{tabular}\n\\end{table}\n");
  }
  return floats;
}

std::string write(const Document& document, const View& view) {
  std::vector<std::string> blocks = {std::string(view.continued ? "\\clearpage\n" : opening)};
  std::size_t floats = 0;
  for (Grid& grid : lay_out(document, view)) {
    if (!grid.columns.empty()) {
      for (const std::string& table : floats_of(grid)) {
        blocks.push_back(++floats % floats_held == 0 ? table + "\\clearpage\n" : table);
      }
    } else if (!grid.title.empty()) {
      blocks.push_back("\\noindent\\textbf{" + escape(grid.title) + "}\n");
    }
    for (const std::string& note : grid.notes) {
      blocks.push_back("\\noindent{\\footnotesize " + escape(note) + "\\par}\n");
    }
  }
  if (!view.continues) blocks.emplace_back("\\ecbenchclose\n");
  return join(blocks, "\n");
}

}  // namespace

Format latex_format() { return {"latex", {".tex"}, write, true, page_lines * floats_held}; }

}  // namespace ecbench::output
