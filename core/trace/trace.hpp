// The point operations of one real run of an algorithm.
#pragma once

#include "core/engine/multiplier.hpp"

namespace ecbench {

inline constexpr std::size_t most_traced_terms = 64;

struct TraceStep {
  bool in_main_loop;  ///< or else it builds a table
  std::string operation;
  Point point;  ///< the result, on the request's curve
  /// In terms of the input points, as `3P - Q`. There is no `addend` for a doubling.
  std::string result, addend;
  std::optional<Integer> multiple;  ///< for one term: the m with point = mP
  std::string digit;                ///< the cause, if any; `1/0` for two scalars
  std::optional<int> position;      ///< of that digit
                                    /// Of one addition or doubling: the two points whose sum it is.
  std::optional<std::pair<Point, Point>> operands;
};

struct Trace {
  Plan plan;
  std::vector<TraceStep> steps;  ///< the last one holds the answer
};

/// Multiplies one sum of the request's shape. Where that has two terms and `points` has one, the
/// second is 0 times the same point. Throws Unsupported.
Trace trace(Request request, std::vector<Scalar> scalars, std::vector<Point> points);

}  // namespace ecbench
