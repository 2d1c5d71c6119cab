#include "core/recode/parse/table_text.hpp"

#include <fmt/format.h>

#include <charconv>

#include "core/base/errors.hpp"
#include "core/base/names.hpp"
#include "core/recode/plan/optimal.hpp"
#include "core/recode/plan/point_box.hpp"

namespace ecbench {
namespace {

std::string multiple_text(int coefficient, char point, bool first) {
  if (coefficient == 0) return {};
  const char* sign = coefficient < 0 ? "-" : first ? "" : "+";
  const int size = std::abs(coefficient);
  return size == 1 ? fmt::format("{}{}", sign, point) : fmt::format("{}{}{}", sign, size, point);
}

Column parse_point(std::string_view typed) {
  const auto refuse = [&](const std::string& cause) {
    throw InputError(fmt::format("the table entry {} {}", in_quotes(typed), cause));
  };
  const std::string lower = lower_case(typed);
  std::string_view rest = lower;
  const auto take = [&](char wanted) {
    const bool found = rest.starts_with(wanted);
    if (found) rest.remove_prefix(1);
    return found;
  };
  Column point;
  do {
    const bool first = rest.size() == lower.size();
    const bool negative = take('-');
    const bool joined = negative || take('+') || first;
    unsigned size = 1;
    const auto [end, error] = std::from_chars(rest.data(), rest.data() + rest.size(), size);
    if (error == std::errc::result_out_of_range ||
        size > static_cast<unsigned>(max_optimal_coefficient)) {
      refuse(fmt::format("has a coefficient above the limit of {}", max_optimal_coefficient));
    }
    if (end != rest.data()) {
      rest.remove_prefix(end - rest.data());
      take('*');
    }
    int* const coefficient = take('p') ? &point.x : take('q') ? &point.y : nullptr;
    if (!joined || coefficient == nullptr || *coefficient != 0) {
      refuse("is not a point such as P, Q or 2P-3Q");
    } else {
      *coefficient = static_cast<int>(size) * (negative ? -1 : 1);
    }
  } while (!rest.empty());
  if (point.is_zero()) refuse("is infinity");
  return positive(point);
}

}  // namespace

std::string table_text(std::span<const Column> points) {
  std::string text;
  for (const Column point : points) {
    if (!text.empty()) text += '/';
    text += multiple_text(point.x, 'P', true) + multiple_text(point.y, 'Q', point.x == 0);
  }
  return text;
}

std::vector<Column> parse_optimal_table(std::string_view text) {
  std::vector<Column> points;
  for (std::size_t start = 0; start <= text.size();) {
    const std::string_view entry = text.substr(start, text.find('/', start) - start);
    const Column point = parse_point(entry);
    if (code_of(point, points) != 0) {
      throw InputError(fmt::format("the table has {} twice, up to sign", in_quotes(entry)));
    }
    points.push_back(point);
    start += entry.size() + 1;
  }
  if (points.size() > max_optimal_points) {
    throw InputError(fmt::format("a table has at most {} points", max_optimal_points));
  }
  if (const auto defect = table_defect(points)) {
    throw InputError("the table cannot represent every pair of scalars: " + *defect);
  }
  return points;
}

}  // namespace ecbench
