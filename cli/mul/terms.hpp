// The lines that `mul` reads: `k`, or any number of pairs `k P`.
#pragma once

#include <map>
#include <string_view>

#include "cli/config/scalar_text.hpp"
#include "core/algorithms/algorithm.hpp"
#include "core/base/packed.hpp"
#include "core/encodings/point_reader.hpp"

namespace ecbench {

/// The values on a line, less any `#` comment. Spaces, tabs, commas and semicolons all separate,
/// except within brackets, and beside the operators of an expression.
void split_values(std::string_view line, std::vector<std::string_view>& values);

/// How points and scalars are written.
struct Spelling {
  const Encoding* encoding = &encodings().front();
  bool hex = false;            ///< scalars and coordinates in brackets, even without `0x`
  bool little_endian = false;  ///< scalars are strings of bytes
  /// Where sums are on a `whole_curve`: the curve as it was given, whose n and h a scalar may name.
  CurvePtr given_curve;
  bool names_encoding = false;  ///< whether the user chose it
};

/// The arguments of `mul` as one line. An argument that is hex in groups is one value, unless it
/// reads as whole terms. A key that a line could not hold becomes its point. Throws InputError.
std::string line_of(const std::vector<std::string>& arguments, const CurvePtr& curve,
                    const Spelling& spelling);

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
std::optional<std::pair<Scalar, Scalar>> read_x_operands(std::string_view line,
                                                         const CurvePtr& curve);

class SumReader {
 public:
  SumReader(const CurvePtr& curve, Spelling spelling);

  /// Adds the terms of a line to `sum`. False for a line with none. Throws InputError.
  bool read(std::string_view line, Sum& sum);

  /// The scalars of the last line, which must still be there, before they were reduced.
  [[nodiscard]] std::vector<Integer> unreduced_scalars() const;

 private:
  void split_call_data();
  Point read_point(std::string_view text);
  [[nodiscard]] Scalar read_scalar(std::string_view text) const;
  [[nodiscard]] Integer unreduced(std::string_view text) const;
  void warn_of_byte_order(std::string_view scalar) const;

  CurvePtr curve_;
  Spelling spelling_;
  PointReader points_;
  std::map<std::string, Point, std::less<>> key_points_;  ///< by the name of their file
  std::vector<std::string_view> values_;
  std::string call_data_;  ///< a line of terms, made from one string
};

}  // namespace ecbench
