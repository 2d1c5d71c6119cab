// Matching the names that users type.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ecbench {

/// Lower-cases ASCII letters and leaves every other byte alone.
std::string lower_case(std::string_view text);

/// `text` without the white space around it.
std::string_view trimmed(std::string_view text);

/// `text` in quotes for a message, cut short when it is long.
std::string in_quotes(std::string_view text);

/// The entry of `names` with the least edit distance from `typed`, ignoring case.
std::string nearest_name(std::string_view typed, const std::vector<std::string>& names);

/// The message for a `what` (such as "curve") that is not among `names`, with the nearest of them
/// if one is near. Else it lists them, or when they are many says `where` they are listed.
std::string unknown_name(std::string_view what, std::string_view typed,
                         const std::vector<std::string>& names, std::string_view where = {});

/// The entry of `names` that `typed` spells in any letter case. Throws InputError.
std::string match_name(std::string_view what, std::string_view typed,
                       const std::vector<std::string>& names);

}  // namespace ecbench
