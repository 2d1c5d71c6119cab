// What a page says first of one kind of rows: the answer, and then what it rests on.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/tables/grid.hpp"

namespace ecbench::output {

struct Story {
  std::string subject;  ///< for the page's title
  std::string answer;
  Mood mood = Mood::plain;
  std::vector<std::string> findings;  ///< a list below the answer
  std::vector<std::string> remarks;   ///< in small print
  std::string evidence;               ///< HTML; all else is plain text
  /// The kind of rows whose tables `evidence` holds, so that the page does not repeat them.
  std::optional<RowKind> covers;
};

struct Material {
  const Document& document;
  Rows all;
  Rows latest;  ///< those with figures, from the last file that has each cell
};

/// Each tells nothing where the material has no rows for it.
#define ECBENCH_STORY(function) std::optional<Story> function(const Material& material);
#include "cli/pages/registry.inc"
#undef ECBENCH_STORY

/// The values that a field takes, as "P-256 and secp256k1".
std::string values_of(const Rows& rows, FieldName field);

}  // namespace ecbench::output
