// The lines that `mul` reads: `k`, `k P` or `k P l Q`.
#pragma once

#include <optional>
#include <string_view>

#include "core/engine/point_text.hpp"

namespace ecbench {

/// kP, or kP + lQ. The scalars are reduced.
struct Sum {
  std::array<Scalar, 2> k;
  std::array<Point, 2> p;
  bool on_generator = false;  ///< P is G
  bool has_second = false;
};

class SumReader {
 public:
  explicit SumReader(const CurvePtr& curve) : curve_(curve), points_(curve) {}

  /// False for a line that is blank or a `#` comment. Spaces, tabs, commas and semicolons all
  /// separate. Throws InputError.
  bool read(std::string_view line, Sum& sum);

 private:
  [[nodiscard]] Scalar read_scalar(std::string_view text) const;

  CurvePtr curve_;
  PointReader points_;
};

}  // namespace ecbench
