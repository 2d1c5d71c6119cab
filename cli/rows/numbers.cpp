#include "cli/rows/numbers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "cli/base/text.hpp"

namespace ecbench {
namespace {

std::string in_units(double amount, double step, const std::vector<const char*>& units) {
  std::size_t unit = 0;
  for (; amount >= step && unit + 1 < units.size(); ++unit) amount /= step;
  const bool exact = unit == 0 && amount == std::floor(amount);
  const int decimals = exact || amount >= 100 ? 0 : amount >= 10 ? 1 : 2;
  return fmt::format("{:.{}f} {}", amount, decimals, units[unit]);
}

}  // namespace

int decimals_for(double number) {
  if (number == std::floor(number)) return 0;
  return std::max(0, 3 - static_cast<int>(std::floor(std::log10(std::abs(number)))));
}

std::string fixed(double number, int decimals) {
  std::string text = fmt::format("{:.{}f}", number, decimals);
  const std::size_t first_digit = text[0] == '-' ? 1 : 0;
  for (std::size_t end = std::min(text.find('.'), text.size()); end > first_digit + 3; end -= 3) {
    text.insert(end - 3, ",");
  }
  return text;
}

std::string rounded(double number) {
  const int decimals = decimals_for(number);
  if (decimals > most_decimals || std::abs(number) >= 1e18) return fmt::format("{:.3g}", number);
  return fixed(number, decimals);
}

std::string rounded_bytes(double bytes) {
  return in_units(bytes, 1024, {"B", "KiB", "MiB", "GiB"});
}

std::string rounded_time(double nanoseconds) {
  return in_units(nanoseconds, 1000, {"ns", "µs", "ms", "s"});
}

std::string listed(std::vector<std::string> parts, std::size_t most) {
  if (parts.size() < 2) return join(parts, "");
  const std::string last =
      parts.size() > most ? fmt::format("{} more", parts.size() - most + 1) : parts.back();
  parts.resize(std::min(parts.size(), most) - 1);
  return join(parts, ", ") + " and " + last;
}

std::string spelled(const Value& value) {
  if (const std::optional<double> number = value.number()) return rounded(*number);
  std::vector<std::string> parts;
  if (const Row* row = value.row()) {
    for (const NamedValue& field : row->fields())
      parts.push_back(field.name + '=' + spelled(field.value));
    return join(parts, " ");
  }
  const List* list = value.list();
  if (list == nullptr) return one_line(value.text());
  for (const Value& item : *list) parts.push_back(spelled(item));
  if (list->empty() || list->front().number()) return join(parts, " ");
  return join(parts, list->front().text().empty() ? "; " : ", ");
}

}  // namespace ecbench
