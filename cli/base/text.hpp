// Small operations on UTF-8 text that the formats share.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ecbench {

/// The number of characters, which is the width on a terminal for all but East Asian scripts.
std::size_t width_of(std::string_view text);
std::string pad_right(std::string_view text, std::size_t width);
std::string pad_left(std::string_view text, std::size_t width);
/// At most `width` characters, ending in "..." where some were cut.
std::string shorten(std::string_view text, std::size_t width);
/// Lines of at most `width` characters, broken after a space, comma or slash where there is one.
std::vector<std::string> wrap(std::string_view text, std::size_t width);
/// The same for a font in which `measure` gives the width of a text.
std::vector<std::string> wrap(std::string_view text, double width,
                              double (*measure)(std::string_view));
/// Lower-case letters and digits, with hyphens between their runs: a name for a file or an anchor.
std::string slug_of(std::string_view text);

/// Control characters, line ends among them, become spaces.
std::string one_line(std::string_view text);
/// For the text and attribute values of XML and HTML.
std::string escape_xml(std::string_view text);

/// The finite number that the whole of `text` spells.
std::optional<double> read_number(std::string_view text);

std::vector<std::string> split(std::string_view text, char separator);
std::string replace_all(std::string_view text, std::string_view part, std::string_view by);
/// The entries of a repeatable flag whose values are lists with commas.
std::vector<std::string> entries_of(const std::vector<std::string>& lists);
std::string join(const std::vector<std::string>& parts, std::string_view separator);
/// Once `text` holds a fair sample of its `lines`, makes room for all, since a long text that
/// doubles its room holds three times its size for a moment.
void reserve_for_rest(std::string& text, std::size_t lines_done, std::size_t lines);
/// As "1 cell" and "2 cells".
std::string count_of(std::size_t count, std::string_view noun);
/// `bytes` in the largest unit that divides it.
std::string size_text(std::size_t bytes);

}  // namespace ecbench
