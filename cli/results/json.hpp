// Values to and from JSON text.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cli/results/reader.hpp"

namespace ecbench {

/// The version of the result files that this build writes, and the newest that it reads.
inline constexpr int schema_version = 1;

/// On one line. Bytes that are not UTF-8 become U+FFFD.
std::string to_json(const Value& value);
std::string to_json(const Row& row);
/// Appends an array with one row a line, which suits diff and grep. A part of one that is
/// `continued` from earlier rows has no opening bracket, and one that `continues` has no closing
/// one.
void append_json_lines(std::string& text, const std::vector<Row>& rows, bool continued = false,
                       bool continues = false);

/// Throws InputError, whose message starts with the line's number and a colon where there is one.
Document parse_json_document(std::string_view text, const FieldFilter& wanted);

}  // namespace ecbench
