#include "cli/config/quantities.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <vector>

#include "cli/base/terminal.hpp"
#include "cli/base/text_file.hpp"
#include "core/base/errors.hpp"
#include "core/base/expression.hpp"
#include "core/base/names.hpp"
#include "core/base/notation.hpp"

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

std::size_t parse_size(std::string_view text) {
  constexpr std::int64_t largest = std::int64_t{1} << 62;
  const bool plain = text.find_first_not_of("0123456789") == std::string_view::npos;
  if (plain || lower_case(text).starts_with("0x")) return parse_integer_in(text, 0, largest);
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

void warn_if_padded(std::string_view scalar, const Curve* curve) {
  constexpr std::size_t digits_in_a_word = 16;
  static bool warned = false;
  const std::size_t length = scalar.size();
  if (warned || length < 2 || scalar[0] != '0') return;
  const auto spans = [&](std::size_t bits) {
    return length == (bits + 3) / 4 || length == (bits + 7) / 8 * 2;
  };
  const bool wide = curve != nullptr ? spans(curve->order_bits) || spans(curve->field_bits)
                                     : length >= digits_in_a_word;
  if (!wide || scalar.find_first_not_of("0123456789") != std::string_view::npos) return;
  warned = true;
  warn("the scalar " + in_quotes(scalar) +
       " is padded as hex is, but is read as decimal, as are any others; write 0x before hex");
}

void warn_if_too_long(std::string_view scalar, bool hex, const Curve& curve) {
  // On a textbook's curve, any ordinary number would be too long.
  const int most_bits = std::max(16 * ((curve.order_bits + 7) / 8), 64);
  static bool warned = false;
  if (warned || std::ssize(scalar) * 4 <= most_bits) return;
  const bool marked = has_hex_prefix(scalar);
  const auto digits = std::ranges::count_if(scalar.substr(marked ? 2 : 0),
                                            [](unsigned char c) { return std::isxdigit(c) != 0; });
  const double bits_a_digit = hex || marked || is_grouped_hex(scalar) ? 4 : std::log2(10.0);
  if (static_cast<double>(digits - 1) * bits_a_digit < most_bits) return;
  warned = true;
  warn(
      fmt::format("the scalar {} is more than twice as long as n, and is reduced modulo n; if it "
                  "holds several values, put spaces between them",
                  in_quotes(scalar)));
}

Integer parse_scalar(std::string_view text) {
  warn_if_padded(text, nullptr);
  Integer k = parse_integer(ungrouped(text));
  if (text.find('.') != std::string_view::npos) {
    throw InputError(in_quotes(text) + " looks rounded, as by a spreadsheet: write every digit");
  }
  return k;
}

std::uint64_t parse_seed(std::string_view text) {
  const Integer seed = parse_integer(text);
  if (seed < 0 || bit_length(seed) > 64) {
    throw InputError(in_quotes(text) + " is out of range: a seed is from 0 to 2^64 - 1");
  }
  return seed.get_ui();
}

}  // namespace ecbench
