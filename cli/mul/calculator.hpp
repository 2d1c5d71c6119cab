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

  /// Appends the product as a line of text. Lines wait until they fill a batch, or one of another
  /// shape comes. It spoils `sum`.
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

  [[nodiscard]] std::size_t batch_for(Shape shape) const;
  Multiplier& multiplier(Shape shape, std::size_t uses);
  /// The fresh points are those from `first` on, and it spoils them.
  void compute(Shape shape, const ScalarsIn& scalars, PackedPoints& points, std::size_t first,
               std::string& text);

  Request request_;
  PointWriter writer_;
  std::map<Shape, Slot> slots_;
  Shape waiting_shape_;
  PackedScalars waiting_;
  PackedPoints points_, products_;
};

}  // namespace ecbench
