// The seeded inputs that every cell of a group runs on, and the reference's answers.
#pragma once

#include <any>
#include <map>
#include <unordered_set>
#include <utility>
#include <vector>

#include "analysis/cells/cell.hpp"
#include "core/base/packed.hpp"

namespace ecbench {

/// kP + lQ, and what the GMP reference makes of it. Where the shape has a fixed base P is G, and
/// where it has one scalar l is 0.
struct Check {
  Scalar k, l;
  Point p, q;
  Point expected;
  bool edge = false;  ///< otherwise one of the first inputs of the pool
};

/// The inputs of many multiplications of one shape, side by side as a multiplier takes them.
struct TermPool {
  TermPool(const Curve& curve, Shape of)
      : shape(of), scalars(curve.order_bits), points(curve.limbs) {}

  void add(const Check& check);

  [[nodiscard]] ScalarsIn scalars_of(std::size_t first, std::size_t count = 1) const {
    return scalars.slice(first * shape.terms, count * shape.terms);
  }
  /// Points are used again where there are more scalars.
  [[nodiscard]] Terms terms(std::size_t first, std::size_t count = 1) const {
    if (points.empty()) return {scalars_of(first, count)};
    return {scalars_of(first, count),
            points.slice(first * shape.fresh() % points.size(), count * shape.fresh())};
  }

  Shape shape;
  PackedScalars scalars;
  PackedPoints points;
};

/// Input i is the same whatever the size of the pool, so counts do not depend on what is timed.
class Inputs {
 public:
  static constexpr std::size_t checked = 16;

  /// For the group of `cell`.
  explicit Inputs(const Cell& cell);

  [[nodiscard]] const Curve& curve() const { return *curve_; }

  /// The same inputs on the model that a cell of the group runs on, where the points are the same
  /// multiples of G.
  [[nodiscard]] const Inputs& for_cell(const Cell& cell) const;
  [[nodiscard]] Inputs& for_cell(const Cell& cell) {
    return const_cast<Inputs&>(std::as_const(*this).for_cell(cell));
  }

  /// Input i of a multiplication, without `expected`.
  [[nodiscard]] Check product(Shape shape, std::size_t i) const;
  /// All of them. Made when first asked for, which one thread at a time may do.
  [[nodiscard]] const TermPool& pool(Shape shape) const;
  /// The multiple of G that input i comes to.
  [[nodiscard]] Integer logarithm_of_product(Shape shape, std::size_t i) const;

  /// The discrete logarithms of p[i] and of q[i].
  [[nodiscard]] Scalar nonce(std::size_t i) const;
  [[nodiscard]] Scalar secret(std::size_t i) const;

  /// For inputs of a workload's own: any number of the group's scalars, and the seeded logarithms
  /// of the first point and of the step between points.
  [[nodiscard]] PackedScalars draw_scalars(std::size_t count) const;
  [[nodiscard]] const Integer& start() const { return start_; }
  [[nodiscard]] const Integer& stride() const { return stride_; }

  /// A workload's own inputs, a T made from these and the arguments once for the whole group.
  template <class T>
  [[nodiscard]] const T& derived(const auto&... arguments) const {
    if (!derived_.has_value()) derived_.emplace<T>(*this, arguments...);
    return *std::any_cast<T>(&derived_);
  }

  /// Computed once for each curve, seed, source of scalars and shape.
  [[nodiscard]] std::shared_ptr<const std::vector<Check>> checks(Shape shape) const;

  /// As many as `l`, or many more where a table is built once, so that all of it is read.
  PackedScalars k;
  PackedScalars l;
  PackedPoints p, q;  ///< as many as `l`, and never infinity; none for a lone fixed base
  /// The fingerprints of the answers that were found right, so that a group checks each once.
  mutable std::unordered_set<std::uint64_t> proven;

 private:
  void make_points(std::size_t count);
  [[nodiscard]] Scalar logarithm(std::size_t step) const;

  mutable std::map<Shape, TermPool> pools_;
  CurvePtr curve_;
  std::uint64_t seed_;
  ScalarsPtr scalars_;
  mutable std::any derived_;
  mutable std::map<CurvePtr, std::unique_ptr<Inputs>> on_models_;
  Integer start_, stride_;          ///< the points are (start + j * stride) G
  std::vector<std::size_t> steps_;  ///< j of p[0], q[0], p[1] and so on
};

/// The streams of a seed.
enum Stream : std::uint64_t { k_stream = 1, l_stream, point_stream, message_stream, order_stream };

}  // namespace ecbench
