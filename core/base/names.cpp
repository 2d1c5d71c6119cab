#include "core/base/names.hpp"

#include <algorithm>
#include <numeric>

#include "core/base/errors.hpp"

namespace ecbench {
namespace {

constexpr std::size_t longest_shown = 80;
constexpr std::size_t few = 10;  // names

/// Edits that turn `a` into `b`, where swapping two neighbours is one edit.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> older(b.size() + 1), previous(b.size() + 1), row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (std::size_t i = 1; i <= a.size(); ++i) {
    older.swap(previous);
    previous.swap(row);
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const std::size_t replace = previous[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1);
      row[j] = std::min({previous[j] + 1, row[j - 1] + 1, replace});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        row[j] = std::min(row[j], older[j - 2] + 1);
      }
    }
  }
  return row.back();
}

/// The name of which `typed` is a misspelling in up to a third of its letters, or else a part.
/// Among few names, also one that it spells out, as `width` does `w`. Empty when there is none.
std::string likely_name(std::string_view typed, const std::vector<std::string>& names) {
  constexpr std::size_t telling = 3;  // letters
  const std::string wanted = lower_case(typed.substr(0, longest_shown));
  std::string nearest = nearest_name(typed, names);
  const std::size_t slips = std::max(wanted.size(), nearest.size()) / telling;
  if (edit_distance(wanted, lower_case(nearest)) <= slips) return nearest;
  if (wanted.size() < telling) return {};
  std::vector<std::string> related = names;
  std::erase_if(related, [&](const std::string& name) {
    const std::string lower = lower_case(name);
    const bool spelled_out = names.size() <= few && wanted.starts_with(lower);
    return !spelled_out && lower.find(wanted) == std::string::npos;
  });
  return nearest_name(typed, related);
}

}  // namespace

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) {
    if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
  }
  return lower;
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view blanks = " \t\r\n";
  const std::size_t first = text.find_first_not_of(blanks);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(blanks) + 1 - first);
}

std::string in_quotes(std::string_view text) {
  std::size_t end = std::min(text.size(), longest_shown);
  while (end > 0 && end < text.size() && (text[end] & 0xc0) == 0x80) --end;  // inside a character
  std::string shown(text.substr(0, end));
  std::replace_if(shown.begin(), shown.end(), [](unsigned char c) { return c < ' '; }, '?');
  return "'" + shown + (end < text.size() ? "...'" : "'");
}

std::string nearest_name(std::string_view typed, const std::vector<std::string>& names) {
  const std::string wanted = lower_case(typed.substr(0, longest_shown));
  std::string nearest;
  std::size_t least = std::string::npos;
  for (const std::string& name : names) {
    const std::size_t distance = edit_distance(wanted, lower_case(name));
    if (distance < least) {
      least = distance;
      nearest = name;
    }
  }
  return nearest;
}

std::string unknown_name(std::string_view what, std::string_view typed,
                         const std::vector<std::string>& names, std::string_view where) {
  constexpr std::size_t most_listed = 60;
  std::string message = "unknown " + std::string(what) + " " + in_quotes(typed);
  if (names.empty()) return message;
  if (const std::string meant = likely_name(typed, names); !meant.empty()) {
    message += "; did you mean '" + meant + "'?";
    if (names.size() == 1 || names.size() > few) return message;
  } else if (!where.empty() && names.size() > few) {
    return message + "; " + std::string(where);
  }
  message += " (valid:";
  for (std::size_t i = 0; i < std::min(names.size(), most_listed); ++i) {
    message += (i == 0 ? " " : ", ") + names[i];
  }
  if (names.size() > most_listed) {
    message += " and " + std::to_string(names.size() - most_listed) + " more";
  }
  return message + ')';
}

std::string match_name(std::string_view what, std::string_view typed,
                       const std::vector<std::string>& names) {
  const std::string wanted = lower_case(typed);
  for (const std::string& name : names) {
    if (lower_case(name) == wanted) return name;
  }
  throw InputError(unknown_name(what, typed, names));
}

}  // namespace ecbench
