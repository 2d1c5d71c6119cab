// What a traced run has computed: each point as a sum of multiples of the input points.
#pragma once

#include <map>

#include "core/curve/form.hpp"
#include "core/kernel/group/digit_report.hpp"

namespace ecbench {

/// For each input point in turn, its multiple and those of its images, as Lattice orders them.
using Combination = std::vector<Integer>;

bool is_zero(const Combination& combination);

/// How many entries a Combination has for each input point.
inline std::size_t entries_a_point(const Curve& curve) { return std::max(curve.glv_parts(), 2); }

class Ledger final : public DigitWatcher {
 public:
  static constexpr std::size_t most_operations = 100'000;

  /// An index of `values`.
  using Id = std::size_t;
  static constexpr Id neutral = 0;

  /// factor * (`from`, or its image) + sign * `addend`.
  struct Recipe {
    Id from = neutral;
    Integer factor = 1;
    Id addend = neutral;
    int sign = 1;
    bool maps = false;
    bool shifts = false;  ///< it moves on by one digit
    std::size_t map = 0;  ///< which of the curve's endomorphisms
  };
  struct Value {
    Recipe recipe;
    Combination combination;
    Point point;
    bool in_main_loop = false;
  };
  struct Operation {
    std::string name;
    Id value;
    bool in_main_loop;
  };

  struct Report {
    DigitReport digit;
    std::size_t first_operation;
  };

  /// Input point i is the value i + 1. The curve outlives the ledger.
  Ledger(const Curve& its_curve, const std::vector<Point>& inputs);

  /// Enters a value, as an operation if it has a name. Where the run holds no whole `point`, the
  /// reference supplies it. Throws Unsupported past `most_operations`.
  Id enter(const std::string& name, const Recipe& recipe, std::optional<Point> point = {});

  /// The latest value with this point, for one that was copied behind the group's back. Throws
  /// Unsupported where there is none.
  Id find(const Point& point);

  /// Reports in a row of what is added at one position are one column.
  void reach(DigitReport digit) override;

  const Curve& curve;
  std::vector<Value> values;
  std::vector<Operation> operations;
  std::vector<Report> reports;
  std::vector<bool> occurs;  ///< for each entry of a Combination: whether any value has it
  bool in_main_loop = false;
  Id result = neutral;

 private:
  Id keep(Value value);

  std::map<std::pair<FieldInteger, FieldInteger>, Id> latest_;
};

}  // namespace ecbench
