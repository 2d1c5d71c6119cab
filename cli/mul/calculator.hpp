// Turns a stream of sums into points, through the multiplier that suits each line.
#pragma once

#include <map>
#include <memory>
#include <string>

#include "cli/mul/terms.hpp"
#include "core/base/packed.hpp"
#include "core/engine/multiplier.hpp"

namespace ecbench {

class Calculator {
 public:
  /// The request's `shape` and `uses` are set here, line by line. Throws Unsupported.
  Calculator(Request request, Encoding encoding);

  /// Announces lines to come, so that `auto` builds the table for G that pays over them. Without
  /// it the table grows with the lines that have passed.
  void expect(const Sum& sum, std::size_t count);

  /// Appends the product as a line of text. Multiples of G wait until they fill a batch. It spoils
  /// `sum`.
  void add(Sum& sum, std::string& text);
  /// Appends the products that are waiting.
  void flush(std::string& text);

 private:
  struct Slot {
    std::unique_ptr<Multiplier> multiplier;
    std::size_t planned_uses = 0;
    std::size_t expected_uses = 0;
    std::size_t uses = 0;
  };

  [[nodiscard]] Shape shape_of(const Sum& sum) const;
  Multiplier& multiplier(Shape shape, std::size_t uses);
  void append(std::string& text, const Multiplier& from, const Point& p) const;

  Request request_;
  PointWriter writer_;
  bool joint_;  ///< the algorithm takes two scalars
  std::map<Shape, Slot> slots_;
  PackedScalars waiting_;
  PackedPoints products_;
};

}  // namespace ecbench
