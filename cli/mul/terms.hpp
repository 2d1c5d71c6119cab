// The lines that `mul` reads: `k`, or any number of pairs `k P`.
#pragma once

#include <string_view>

#include "core/algorithms/algorithm.hpp"
#include "core/base/packed.hpp"
#include "core/engine/point_text.hpp"

namespace ecbench {

/// The values on a line, less any `#` comment. Spaces, tabs, commas and semicolons all separate,
/// except within the brackets of a point.
void split_values(std::string_view line, std::vector<std::string_view>& values);

/// The arguments of `mul` as one line. An argument that is hex in groups is one value, unless it
/// reads as whole terms.
std::string line_of(const std::vector<std::string>& arguments, const Curve& curve);

/// How points and scalars are written.
struct Spelling {
  Encoding encoding = Encoding::sec1;
  bool hex_scalars = false;  ///< even without `0x`
};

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

/// How an algorithm takes the sum. One of two scalars takes a lone term as two.
Shape shape_of(const Sum& sum, const AlgorithmSpec& algorithm);

/// A scalar and a u, as RFC 7748's bytes in hex; without a u, that of G. Nothing for a line with
/// neither. Throws InputError.
std::optional<std::pair<Scalar, Scalar>> read_x_operands(std::string_view line, const Curve& curve);

class SumReader {
 public:
  SumReader(const CurvePtr& curve, Spelling spelling)
      : curve_(curve), points_(curve, spelling.encoding), hex_scalars_(spelling.hex_scalars) {}

  /// Adds the terms of a line to `sum`. False for a line with none. Throws InputError.
  bool read(std::string_view line, Sum& sum);

 private:
  [[nodiscard]] Scalar read_scalar(std::string_view text) const;

  CurvePtr curve_;
  PointReader points_;
  bool hex_scalars_;
  std::vector<std::string_view> values_;
};

}  // namespace ecbench
