#include "cli/config/quantities.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <charconv>
#include <cmath>
#include <vector>

#include "cli/base/terminal.hpp"
#include "core/base/errors.hpp"
#include "core/base/names.hpp"
#include "core/base/numeral.hpp"

namespace ecbench {
namespace {

struct UnitOfMeasure {
  std::string name;
  double factor;
};

const std::vector<UnitOfMeasure> size_units = {
    {"B", 1}, {"KiB", 0x1p10}, {"MiB", 0x1p20}, {"GiB", 0x1p30}};
const std::vector<UnitOfMeasure> time_units = {
    {"ns", 1e-9}, {"us", 1e-6}, {"µs", 1e-6}, {"ms", 1e-3}, {"s", 1}, {"min", 60}, {"h", 3600}};

double parse_with_unit(std::string_view text, const std::vector<UnitOfMeasure>& units) {
  const std::size_t end = text.find_last_of("0123456789.") + 1;
  if (end == 0) throw InputError(in_quotes(text) + " does not start with a number");
  const double number = parse_real(text.substr(0, end));
  const std::string_view typed = trimmed(text.substr(end));
  if (typed.empty()) return number;
  std::vector<std::string> names;
  for (const UnitOfMeasure& unit : units) {
    if (lower_case(unit.name) == lower_case(typed)) return number * unit.factor;
    names.push_back(unit.name);
  }
  throw InputError(in_quotes(text) + " has the " + unknown_name("unit", typed, names));
}

}  // namespace

double parse_real(std::string_view text) {
  std::string plain(trimmed(text));
  std::erase(plain, '_');
  const char* const last = plain.data() + plain.size();
  double value = 0;
  const auto [end, error] = std::from_chars(plain.data() + (plain[0] == '+' ? 1 : 0), last, value);
  if (error != std::errc() || end != last || !std::isfinite(value)) {
    throw InputError(in_quotes(text) + " is not a number");
  }
  return value;
}

double parse_percent(std::string_view text) {
  const double percent = parse_real(text.substr(0, text.size() - (text.ends_with('%') ? 1 : 0)));
  if (percent < 0) throw InputError(in_quotes(text) + " is negative");
  return percent;
}

double parse_threshold(std::string_view text) {
  const double percent = parse_percent(text);
  if (percent >= 100) {
    warn(fmt::format(
        "a threshold of {0}% lets a doubling of the time pass; it is the slowdown, so for a ratio "
        "of {1} write {2:g}%",
        percent, percent / 100, percent - 100));
  }
  return percent;
}

std::size_t parse_size(std::string_view text) {
  constexpr std::int64_t largest = std::int64_t{1} << 62;
  const bool plain = text.find_first_not_of("0123456789") == std::string_view::npos;
  const bool is_expression = text.find_first_of("^*") != std::string_view::npos;
  if (plain || is_expression || has_hex_prefix(text)) return parse_integer_in(text, 0, largest);
  const double bytes = parse_with_unit(text, size_units);
  if (bytes < 0 || bytes > static_cast<double>(largest)) {
    throw InputError(in_quotes(text) + " is out of range: a size is from 0 to 2^62 bytes");
  }
  if (bytes != std::floor(bytes) && lower_case(text).find("ib") == std::string::npos) {
    throw InputError(in_quotes(text) + " is not a whole number of bytes");
  }
  return static_cast<std::size_t>(bytes);
}

double parse_seconds(std::string_view text) {
  const double seconds = parse_with_unit(text, time_units);
  if (seconds <= 0 || seconds > 24 * 3600) {
    throw InputError(in_quotes(text) + " is out of range: a time is above 0 and at most 24 h");
  }
  return seconds;
}

bool parse_truth(std::string_view text) {
  const std::string word = match_name("value", text, {"true", "false", "yes", "no", "on", "off"});
  return word == "true" || word == "yes" || word == "on";
}

std::uint64_t parse_seed(std::string_view text) {
  const Integer seed = parse_integer(text);
  if (seed < 0 || bit_length(seed) > 64) {
    throw InputError(in_quotes(text) + " is out of range: a seed is from 0 to 2^64 - 1");
  }
  return seed.get_ui();
}

}  // namespace ecbench
