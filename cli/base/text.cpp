#include "cli/base/text.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <cmath>

#include <functional>
#include "core/base/names.hpp"

namespace ecbench {
namespace {

bool starts_character(char byte) { return (byte & 0xc0) != 0x80; }

/// The length in bytes of the first `width` characters.
std::size_t bytes_of(std::string_view text, std::size_t width) {
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (starts_character(text[i]) && width-- == 0) return i;
  }
  return text.size();
}

std::string padding(std::string_view text, std::size_t width) {
  return std::string(width - std::min(width, width_of(text)), ' ');
}

}  // namespace

std::size_t width_of(std::string_view text) {
  return static_cast<std::size_t>(std::count_if(text.begin(), text.end(), starts_character));
}

std::string pad_right(std::string_view text, std::size_t width) {
  return std::string(text) + padding(text, width);
}

std::string pad_left(std::string_view text, std::size_t width) {
  return padding(text, width).append(text);
}

std::string shorten(std::string_view text, std::size_t width) {
  if (width_of(text) <= width) return std::string(text);
  if (width <= 3) return std::string(width, '.');
  return std::string(text.substr(0, bytes_of(text, width - 3))) + "...";
}

/// `fitting` gives how many bytes of a text fit in a line.
static std::vector<std::string> wrap_by(
    std::string_view text, const std::function<std::size_t(std::string_view)>& fitting) {
  std::vector<std::string> lines;
  for (std::size_t fits = 0; (fits = fitting(text)) < text.size();) {
    std::size_t last = text.rfind(' ', fits);
    if (last == std::string_view::npos) last = text.find_last_of(",/:", fits - 1);
    const std::size_t end = last == std::string_view::npos ? fits : last + 1;
    lines.emplace_back(trimmed(text.substr(0, end)));
    text.remove_prefix(end);
  }
  if (!text.empty() || lines.empty()) lines.emplace_back(text);
  return lines;
}

std::vector<std::string> wrap(std::string_view text, std::size_t width) {
  return wrap_by(text, [&](std::string_view rest) { return bytes_of(rest, width); });
}

std::vector<std::string> wrap(std::string_view text, double width,
                              double (*measure)(std::string_view)) {
  return wrap_by(text, [&](std::string_view rest) {
    std::size_t fits = bytes_of(rest, 1);
    for (double taken = measure(rest.substr(0, fits)); fits < rest.size();) {
      const std::string_view next = rest.substr(fits, bytes_of(rest.substr(fits), 1));
      if ((taken += measure(next)) > width) break;
      fits += next.size();
    }
    return fits;
  });
}

std::string slug_of(std::string_view text) {
  constexpr std::size_t longest = 100;
  std::string slug;
  for (const char c : lower_case(text)) {
    if (std::isalnum(static_cast<unsigned char>(c)) != 0) {
      slug += c;
    } else if (!slug.empty() && slug.back() != '-') {
      slug += '-';
    }
  }
  slug.resize(std::min(slug.size(), longest));
  if (slug.ends_with('-')) slug.pop_back();
  return slug;
}

std::string one_line(std::string_view text) {
  std::string line(text);
  std::replace_if(
      line.begin(), line.end(), [](unsigned char c) { return c < ' ' || c == 0x7f; }, ' ');
  return line;
}

std::string escape_xml(std::string_view text) {
  std::string escaped;
  for (const char c : one_line(text)) {
    switch (c) {
      case '&':
        escaped += "&amp;";
        break;
      case '<':
        escaped += "&lt;";
        break;
      case '>':
        escaped += "&gt;";
        break;
      case '"':
        escaped += "&quot;";
        break;
      default:
        escaped += c;
    }
  }
  return escaped;
}

std::optional<double> read_number(std::string_view text) {
  double number = 0;
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, number);
  if (error != std::errc() || stop != end || !std::isfinite(number)) return std::nullopt;
  return number;
}

std::vector<std::string> split(std::string_view text, char separator) {
  std::vector<std::string> parts;
  for (std::size_t end = 0; (end = text.find(separator)) != std::string_view::npos;) {
    parts.emplace_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  parts.emplace_back(text);
  return parts;
}

std::string replace_all(std::string_view text, std::string_view part, std::string_view by) {
  std::string replaced;
  for (std::size_t at = 0; (at = text.find(part)) != std::string_view::npos;) {
    replaced.append(text.substr(0, at)).append(by);
    text.remove_prefix(at + part.size());
  }
  return replaced.append(text);
}

std::vector<std::string> entries_of(const std::vector<std::string>& lists) {
  std::vector<std::string> entries;
  for (const std::string& list : lists) {
    for (const std::string& entry : split(list, ',')) entries.emplace_back(trimmed(entry));
  }
  return entries;
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
  std::string joined;
  for (const std::string& part : parts) {
    if (&part != parts.data()) joined += separator;
    joined += part;
  }
  return joined;
}

void reserve_for_rest(std::string& text, std::size_t lines_done, std::size_t lines) {
  constexpr std::size_t sample = 2000;
  if (lines_done == sample) text.reserve(text.size() / sample * lines * 5 / 4);
}

std::string count_of(std::size_t count, std::string_view noun) {
  return std::to_string(count) + " " + std::string(noun) + (count == 1 ? "" : "s");
}

std::string size_text(std::size_t bytes) {
  const char* unit = " bytes";
  for (const char* larger : {" KiB", " MiB", " GiB"}) {
    if (bytes == 0 || bytes % 1024 != 0) break;
    bytes /= 1024;
    unit = larger;
  }
  return std::to_string(bytes) + unit;
}

}  // namespace ecbench
