#include "cli/plots/lettering.hpp"

#include "cli/base/text.hpp"

namespace ecbench::output {
namespace {

constexpr double bold_factor = 1.15;

double width_in_ems(std::string_view text) {
  double width = 0;
  for (const char c : text) {
    const auto among = [&](std::string_view set) { return set.find(c) != set.npos; };
    width += (c & 0x80) != 0          ? 0.42  // for each of a character's two to four bytes
             : among("iljIJ.,:;'| /") ? 0.33
             : among("ftr()[]-!")     ? 0.4
             : among("mwMW%@")        ? 0.98
             : among("=+<>~#^&")      ? 0.84
             : c >= 'A' && c <= 'Z'   ? 0.76
             : among("acesvxykz")     ? 0.6
                                      : 0.64;
  }
  return width;
}

}  // namespace

double Font::width(std::string_view text) const {
  return width_in_ems(text) * size * (bold ? bold_factor : 1);
}

std::vector<std::string> Font::lines(const std::string& text, double room, std::size_t most) const {
  constexpr std::size_t longest = 1000;
  std::vector<std::string> wrapped =
      wrap(one_line(shorten(text, longest)), room / size / (bold ? bold_factor : 1), width_in_ems);
  if (wrapped.size() <= most) return wrapped;
  const std::string rest = wrapped[most - 1] + ' ' + wrapped[most];
  wrapped.resize(most);
  for (std::size_t characters = width_of(rest) - 1; characters > 0; --characters) {
    wrapped.back() = shorten(rest, characters);
    if (width(wrapped.back()) <= room) break;
  }
  return wrapped;
}

}  // namespace ecbench::output
