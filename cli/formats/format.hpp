// The output formats. Each is one file in this folder and one line of registry.inc.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cli/rows/view.hpp"

namespace ecbench::output {

struct Format {
  std::string name;
  std::vector<std::string> extensions;  ///< each with its dot; the longest match wins
  /// Throws InputError when the rows hold nothing that the format can carry.
  std::string (*write)(const Document& document, const View& view);
  bool shows_notes = false;
  /// When not 0, `write` honours the view's `continued` and `continues`, so that rows of one shape
  /// can be written in parts. Each but the last has at least so many rows.
  std::size_t rows_in_a_part = 0;
  /// When set, throws InputError unless this machine has what `write` needs.
  void (*check)() = nullptr;
  /// Whether `write` takes the cells of a paper also where its claims were asked for.
  bool needs_cells = false;
};

std::vector<std::string> format_names();
/// Each throws InputError with the valid choices.
const Format& format_named(std::string_view name);
/// The format that the extension names, or else `otherwise` if that is set.
const Format& format_of_file(const std::string& path, const Format* otherwise = nullptr);

}  // namespace ecbench::output
