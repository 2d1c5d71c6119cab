// Text for pdfLaTeX: how it is written, and the room that it takes.
#pragma once

#include <string>
#include <string_view>

namespace ecbench::output::latex {

inline constexpr std::string_view unbreakable_space = "\u00a0";

/// Any text, so that it is set as it is.
std::string escape(const std::string& raw);
/// The same for a paragraph, in which a long word may be broken.
std::string escape_breakably(const std::string& raw);

/// In points, in Computer Modern at 8 pt, which is \footnotesize in a plain article. Never less
/// than TeX finds.
double points_wide(std::string_view text);

}  // namespace ecbench::output::latex
