// Points as SEC 1 hex.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "core/curve/curve.hpp"

namespace ecbench {

/// Appends the uncompressed lower-case form; infinity is `00`.
void append_point(std::string& text, const Curve& curve, const Point& p);
std::string point_text(const Curve& curve, const Point& p);

class PointReader {
 public:
  explicit PointReader(CurvePtr curve);
  ~PointReader();

  /// Reads `G`, `00`, `04...`, `02...` or `03...`, in any letter case and with or without `0x`.
  /// Throws InputError, also for a point off the curve or outside the subgroup of G.
  Point read(std::string_view text);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace ecbench
