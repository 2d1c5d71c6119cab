// Turns a stream of sums into points, through the multiplier that suits each line.
#pragma once

#include <map>
#include <memory>
#include <string>

#include "cli/mul/terms.hpp"
#include "core/base/packed.hpp"
#include "core/encodings/point_writer.hpp"
#include "core/engine/multiplier.hpp"

namespace ecbench {

class Calculator {
 public:
  /// The request's `shape` and `uses` are set here, line by line. Throws Unsupported.
  Calculator(Request request, const Encoding& encoding);

  /// Announces lines to come, so that `auto` builds the table for G that pays over them. Without
  /// it the table grows with the lines that have passed.
  void expect(const Sum& sum, std::size_t count);

  /// Appends the product as a line of text. Lines wait until those of one shape fill a batch, and
  /// are then all answered in their order. It spoils `sum`.
  void add(Sum& sum, std::string& text);
  /// Appends the products that are waiting.
  void flush(std::string& text);

 private:
  /// All that belongs to one shape.
  struct Slot {
    explicit Slot(const Curve& curve)
        : scalars(curve.order_bits), points(curve.limbs), products(points) {}

    std::unique_ptr<Multiplier> multiplier;
    std::size_t planned_uses = 0;
    std::size_t expected_uses = 0;
    std::size_t uses = 0;
    PackedScalars scalars;  ///< of the sums that wait
    PackedPoints points;    ///< their fresh ones
    PackedPoints products;
    std::size_t written = 0;  ///< of the products
  };

  [[nodiscard]] std::size_t batch_for(Shape shape) const;
  Slot& slot_of(Shape shape) { return slots_.try_emplace(shape, *request_.curve).first->second; }
  void make_room_for(Shape shape, std::string& text);
  Multiplier& multiplier(Shape shape, std::size_t uses);
  /// Fills the slot's products. The fresh points are those from `first` on, and it spoils them.
  void compute(Shape shape, const ScalarsIn& scalars, PackedPoints& points, std::size_t first);
  void write_next(Slot& slot, std::string& text) const;

  Request request_;
  PointWriter writer_;
  std::map<Shape, Slot> slots_;
  std::vector<Slot*> waiting_;  ///< for each line that waits, in their order
};

}  // namespace ecbench
