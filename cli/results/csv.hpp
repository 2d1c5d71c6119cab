// Reading rows from CSV, and the one convention that its writer and reader share.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cli/results/reader.hpp"

namespace ecbench {

/// Whether a spreadsheet would run `text` as a formula once any leading apostrophes are gone. Such
/// text is written after one more apostrophe, which the reader takes off again.
bool looks_like_formula(std::string_view text);

/// Throws InputError, whose message starts with the line's number and a colon.
std::vector<Row> parse_csv(std::string_view text, const FieldFilter& wanted);

}  // namespace ecbench
