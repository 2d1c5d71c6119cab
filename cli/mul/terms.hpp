// The lines that `mul` reads: `k`, or any number of pairs `k P`.
#pragma once

#include <string_view>

#include "core/base/packed.hpp"
#include "core/engine/point_text.hpp"

namespace ecbench {

/// The values on a line, less any `#` comment. Spaces, tabs, commas and semicolons all separate,
/// except within the brackets of a point.
void split_values(std::string_view line, std::vector<std::string_view>& values);

/// The scalars are reduced.
struct Sum {
  explicit Sum(const Curve& curve) : k(curve.order_bits), p(curve.limbs) {}

  void clear() {
    k.clear();
    p.resize(0);
  }

  PackedScalars k;
  PackedPoints p;
  bool on_generator = false;  ///< the first point is G
};

class SumReader {
 public:
  SumReader(const CurvePtr& curve, Encoding encoding) : curve_(curve), points_(curve, encoding) {}

  /// Adds the terms of a line to `sum`. False for a line with none. Throws InputError.
  bool read(std::string_view line, Sum& sum);

 private:
  [[nodiscard]] Scalar read_scalar(std::string_view text) const;

  CurvePtr curve_;
  PointReader points_;
  std::vector<std::string_view> values_;
};

}  // namespace ecbench
