// The room that text takes in a plot, in pixels. The reader's machine picks the font, so widths are
// those of DejaVu Sans, the widest of the usual ones.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ecbench::output {

inline constexpr int line_height = 17;

struct Font {
  double size = 13;
  bool bold = false;

  [[nodiscard]] double width(std::string_view text) const;
  /// The text in at most `most` lines that are no wider than `room`. What is over gives way to
  /// dots.
  [[nodiscard]] std::vector<std::string> lines(const std::string& text, double room,
                                               std::size_t most) const;
};

}  // namespace ecbench::output
