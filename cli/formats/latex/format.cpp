// Tables that fit a plain article, in a file that compiles alone and can also be \input.
#include "cli/formats/format.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <span>
#include <utility>

#include "cli/base/text.hpp"
#include "cli/formats/latex/columns.hpp"
#include "cli/formats/latex/type.hpp"
#include "cli/rows/names.hpp"
#include "cli/tables/layout.hpp"

namespace ecbench::output {
namespace {

using namespace latex;
using Texts = std::vector<std::string>;

constexpr std::size_t page_lines = 38;   // a float cannot break across pages
constexpr std::size_t floats_held = 12;  // LaTeX queues only so many
constexpr std::size_t most_note_lines = 10, line_characters = 80;

// LaTeX makes \@nodocument mean \relax at \begin{document}.
constexpr std::string_view opening =
    R"(% Compile this file alone, or \input it. The rules look best where booktabs is loaded.
\def\ecbenchopen{}\def\ecbenchclose{}
\expandafter\ifx\csname @nodocument\endcsname\relax\else
  \documentclass{article}\usepackage{booktabs}
  \def\ecbenchopen{\begin{document}}\def\ecbenchclose{\end{document}}
\fi\ecbenchopen
\ifdefined\toprule\else
  \let\toprule\hline \let\midrule\hline \let\bottomrule\hline \def\cmidrule(#1){\cline}
\fi
)";

std::size_t lines_for(const std::string& paragraph) {
  return (width_of(paragraph) + line_characters - 1) / line_characters;
}

/// Text wider than `width` is set on several lines, and raises `height` to their number.
std::string boxed(const std::string& text, double width, char side, char level,
                  std::size_t& height) {
  Texts parts = wrap(text, width + 0.01, points_wide);
  std::ranges::transform(parts, parts.begin(), escape);
  height = std::max(height, parts.size());
  if (parts.size() == 1) return parts[0];
  return fmt::format("\\begin{{tabular}}[{}]{{@{{}}{}@{{}}}}{}\\end{{tabular}}", level, side,
                     join(parts, "\\\\"));
}

char side_of(const PaperColumn& column) { return column.numeric ? 'r' : 'l'; }

struct TabularLines {
  std::string text;
  std::size_t height = 0;

  void add(const Texts& cells, std::size_t lines) {
    text += "    " + join(cells, " & ") + " \\\\\n";
    height += lines;
  }
};

void add_groups(TabularLines& head, const PaperColumns& columns) {
  Texts cells;
  std::string rules;
  std::size_t height = 1;
  for (std::size_t i = 0, size = 0; i < columns.size(); i += size) {
    size = group_size(columns, i);
    std::string& cell = cells.emplace_back();
    if (columns[i].group.empty()) continue;
    double width = -2 * column_padding;
    for (std::size_t j = i; j < i + size; ++j) width += columns[j].width + 2 * column_padding;
    const bool last = i + size == columns.size();
    cell = fmt::format("\\multicolumn{{{}}}{{{}c{}}}{{{}}}", size, i == 0 ? "@{}" : "",
                       last ? "@{}" : "", boxed(columns[i].group, width, 'c', 'b', height));
    rules += fmt::format("\\cmidrule({}){{{}-{}}}", last ? "l" : "lr", i + 1, i + size);
  }
  if (rules.empty()) return;
  head.add(cells, height);
  head.text += "    " + rules + '\n';
}

TabularLines head_of(const PaperColumns& columns) {
  TabularLines head;
  std::string sides;
  Texts cells;
  std::size_t height = 1;
  for (const PaperColumn& column : columns) {
    sides += side_of(column);
    cells.push_back(boxed(column.heading, column.width, side_of(column), 'b', height));
  }
  head.text = "  \\begin{tabular}{@{}" + sides + "@{}}\n    \\toprule\n";
  add_groups(head, columns);
  head.add(cells, height);
  head.text += "    \\midrule\n";
  return head;
}

TabularLines line_of(const PaperColumns& columns, std::size_t line) {
  Texts cells;
  std::size_t height = 1;
  for (const PaperColumn& column : columns) {
    std::string text = column.cells[line];
    if (column.numeric && text.starts_with('-')) text.replace(0, 1, "−");
    std::string& cell =
        cells.emplace_back(boxed(text, column.width + (column.numeric ? points_wide("−") : 0),
                                 side_of(column), 't', height));
    if (!column.fillers[line].empty()) cell += "\\phantom{" + column.fillers[line] + '}';
  }
  TabularLines made;
  made.add(cells, height);
  return made;
}

std::string paragraph(const std::string& text) {
  return "{\\footnotesize\\raggedright\\noindent " + escape_breakably(text) + "\\par}\n";
}

/// With the powers of its equation raised.
std::string caption_text(const std::string& caption, const std::string& equation) {
  const std::string text = escape_breakably(caption);
  if (equation.empty()) return text;
  const Texts parts = split(equation, '^');
  std::string raised = escape(parts[0]);
  for (const std::string& part : std::span(parts).subspan(1)) {
    const std::size_t end = std::min(part.find_first_not_of("0123456789"), part.size());
    raised += "$^{" + part.substr(0, end) + "}$" + escape(part.substr(end));
  }
  return replace_all(text, escape_breakably(equation), raised);
}

class Writer {
 public:
  Writer(const Document& document, const View& view) : view_(view) {
    blocks_.emplace_back(view.continued ? "\\clearpage\n" : opening);
    for (const Row& row : document.results) {
      if (row.has(field::label)) labels_.insert(one_line(row.get(field::label)));
    }
  }

  void add(const Grid& grid) {
    Texts notes = grid.notes;
    if (!grid.columns.empty()) {
      add_tables(grid, notes);
    } else if (!grid.title.empty()) {
      blocks_.push_back("{\\bfseries\\raggedright\\noindent " + escape_breakably(grid.title) +
                        "\\par}\n");
    }
    for (const std::string& note : notes) blocks_.push_back(paragraph(note));
  }

  std::string finish() {
    if (!view_.continues) blocks_.emplace_back("\\ecbenchclose\n");
    return join(blocks_, "\n");
  }

 private:
  /// Takes the `notes` into the last float if they are short.
  void add_tables(const Grid& grid, Texts& notes) {
    Texts left_out;
    const std::vector<PaperColumns> tables = fit_to_page(paper_columns(grid, labels_), left_out);
    if (!left_out.empty()) {
      blocks_.push_back("% Left out to fit the page: " + escape(join(left_out, ", ")) +
                        ". --columns chooses others.");
    }
    std::string caption = grid.title.empty() ? capitalized(grid.subject) : grid.title;
    if (caption.empty()) caption = "Results";
    bool first = !view_.continued;
    for (const PaperColumns& columns : tables) {
      Legend legend;
      for (const PaperColumn& column : columns) legend.add(column.term, column.meaning);
      Texts foot = {legend.text()};
      if (&columns == &tables.back() &&
          lines_for(join(notes, " ")) + notes.size() <= most_note_lines) {
        foot.insert(foot.end(), notes.begin(), notes.end());
        notes.clear();
      }
      std::erase(foot, "");
      add_floats(columns, caption, grid.equation, foot, first);
    }
  }

  void add_floats(const PaperColumns& columns, const std::string& caption,
                  const std::string& equation, const Texts& foot, bool& first) {
    const TabularLines head = head_of(columns);
    const std::size_t lines = columns[0].cells.size();
    const std::size_t around =
        head.height + 2 * lines_for(caption) + lines_for(join(foot, " ")) + foot.size();
    std::size_t line = 0;
    do {
      std::string text =
          fmt::format("\\begin{{table}}[!htbp]\n  \\centering\\sloppy\n  \\caption{{{}{}}}\n",
                      caption_text(caption, equation), first ? "" : " (continued)");
      if (std::exchange(first, false)) text += "  \\label{" + label_for(caption) + "}\n";
      text += fmt::format("  \\smallskip\\footnotesize\\setlength{{\\tabcolsep}}{{{}pt}}\n",
                          column_padding) +
              head.text;
      for (std::size_t height = around; line < lines; ++line) {
        const TabularLines next = line_of(columns, line);
        if (height > around && height + next.height > page_lines) break;
        text += next.text;
        height += next.height;
      }
      text += "    \\bottomrule\n  \\end{tabular}\\par\\smallskip\n";
      for (std::size_t i = 0; i < foot.size() && line == lines; ++i)
        text += "  " + paragraph(foot[i]);
      blocks_.push_back(
          text + (++floats_ % floats_held == 0 ? "\\end{table}\n\\clearpage\n" : "\\end{table}\n"));
    } while (line < lines);
  }

  std::string label_for(const std::string& caption) {
    const std::string name = "tab:" + slug_of(caption);
    const int use = ++label_uses_[name];
    return use == 1 ? name : fmt::format("{}:{}", name, use);
  }

  const View& view_;
  std::set<std::string> labels_;
  std::map<std::string, int> label_uses_;
  Texts blocks_;
  std::size_t floats_ = 0;
};

std::string write(const Document& document, const View& view) {
  Writer writer(document, view);
  for (const Grid& grid : lay_out(document, view)) writer.add(grid);
  return writer.finish();
}

}  // namespace

Format latex_format() { return {"latex", {".tex"}, write, true, page_lines * floats_held}; }

}  // namespace ecbench::output
