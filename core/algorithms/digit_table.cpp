#include "core/algorithms/digit_table.hpp"

#include <fmt/format.h>

#include "core/base/errors.hpp"
#include "core/recode/plan/point_box.hpp"

namespace ecbench {
namespace {

constexpr int largest_digit = 32767;
/// What the search for a table's recipes gets through at once.
constexpr int largest_planned_digit = 1023, largest_joint_digit = 63;

/// The table of a window method that holds all these multiples of P.
struct Covering {
  explicit Covering(const std::vector<Column>& points)
      : odd(std::ranges::all_of(points, [](Column point) { return point.x % 2 != 0; })),
        count(place(reach_of(points).x) + 1) {}

  [[nodiscard]] std::size_t place(int multiple) const { return odd ? multiple / 2 : multiple - 1; }

  [[nodiscard]] std::vector<Column> points() const {
    std::vector<Column> all;
    for (int multiple = 1; all.size() < count; multiple += odd ? 2 : 1)
      all.push_back({multiple, 0});
    return all;
  }

  bool odd;
  std::size_t count;
};

}  // namespace

bool DigitTable::suits_co_z(const std::vector<Column>& points, int scalars) {
  if (scalars == 1)
    return points.size() > max_table_entries || Covering(points).count == points.size();
  const auto needs_both = [](Column point) { return point.y != 0 && point != Column{0, 1}; };
  return points.size() <= CoZProgram::max_entries && std::ranges::any_of(points, needs_both);
}

DigitTable::DigitTable(std::vector<Column> points, int scalars, const AlgorithmSpec& spec,
                       Shape shape, bool may_be_windows)
    : points_(std::move(points)), scalars_(scalars), spec_(spec) {
  const Column reach = reach_of(points_);

  if (scalars == 1) {
    if (reach.x > largest_digit) {
      throw OverLimit(
          fmt::format("a table holds digits up to {}, and one is {}", largest_digit, reach.x));
    }
    as_multiples_ = spec.flag("coz") || reach.x > largest_planned_digit ||
                    (may_be_windows && suits_co_z(points_, 1));
    if (as_multiples_ && may_be_windows) points_ = Covering(points_).points();
    return;
  }
  if (points_.size() > max_table_entries || std::max(reach.x, reach.y) > largest_joint_digit) {
    throw OverLimit(
        fmt::format("a table for two scalars holds up to {} columns, of digits up to {}; a chain "
                    "can add the two apart",
                    max_table_entries, largest_joint_digit));
  }
  if (!spec.flag("coz")) return;
  if (!suits_co_z(points_, 2)) {
    throw Unbuilt(
        fmt::format("coz=true builds up to {} points, of which one must be more than P or Q",
                    CoZProgram::max_entries));
  }
  co_z_ = plan_co_z(points_, shape.fixed == 1);
}

MultiplesTable::Plan DigitTable::multiples(Arena& arena) const {
  const Covering covering(points_);
  std::vector<std::uint16_t> entries;
  for (const Column point : points_)
    entries.push_back(static_cast<std::uint16_t>(covering.place(point.x)));
  return {arena.copy(entries), static_cast<std::uint32_t>(covering.count), covering.odd,
          table_form(spec_)};
}

}  // namespace ecbench
