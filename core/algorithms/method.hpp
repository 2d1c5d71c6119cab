#pragma once

#include <span>

#include "core/base/arena.hpp"
#include "core/curve/curve.hpp"
#include "core/kernel/group/group.hpp"

namespace ecbench {

/// What a method is built for. Its references outlive the method.
struct Context {
  const Curve& curve;
  const Group& group;
  Arena& arena;
  int scalars;        ///< 1 for kP, 2 for kP + lQ
  bool fixed_base;    ///< whether `precompute` runs once, at set-up, and not in every operation
  std::size_t batch;  ///< how many scalars a fixed base is handed at once

  /// How to allocate what `precompute` builds, and the working memory that only it needs.
  [[nodiscard]] Use table_use() const { return fixed_base ? Use::static_table : Use::table; }
  [[nodiscard]] Use building_use() const { return fixed_base ? Use::setup_scratch : Use::scratch; }

  /// The contexts of P alone, and of Q, which is fresh in every operation.
  [[nodiscard]] Context for_first_point() const { return {curve, group, arena, 1, fixed_base, 1}; }
  [[nodiscard]] Context for_second_point() const { return {curve, group, arena, 1, false, 1}; }

  [[nodiscard]] Points<Affine> affine(Use use, std::size_t count) const {
    return points<Affine>(use, count, group.affine_limbs());
  }
  [[nodiscard]] Points<Accumulator> accumulators(Use use, std::size_t count) const {
    return points<Accumulator>(use, count, group.accumulator_limbs());
  }
  [[nodiscard]] Limb* elements(Use use, std::size_t count) const {
    return static_cast<Limb*>(arena.allocate(use, count, group.element_limbs() * sizeof(Limb)));
  }

 private:
  template <class Handle>
  [[nodiscard]] Points<Handle> points(Use use, std::size_t count, std::size_t stride) const {
    return {static_cast<Limb*>(arena.allocate(use, count, stride * sizeof(Limb))), stride, count};
  }
};

/// An algorithm at work on one group. An operation calls `recode`, `precompute` (unless the base
/// is fixed), `precompute_second` (for two scalars) and `evaluate`, in this order.
///
/// The constructor allocates everything from the arena, and must not use or offset those pointers:
/// they are null when the arena only counts. All that `precompute` leaves behind must be in the
/// arena, where threads share it. Scalars are in [0, n), and points are any of the subgroup.
class Method {
 public:
  virtual ~Method() = default;

  /// The scalars stay alive until `evaluate` returns. One-scalar methods ignore `l`.
  virtual void recode(const Scalar& k, const Scalar& l) = 0;

  /// Builds what depends on P alone.
  virtual void precompute(const Point& p) = 0;

  /// Builds what depends on Q.
  virtual void precompute_second(const Point& /*q*/) {}

  /// Runs after `precompute`. Throws CorruptTable.
  virtual void check_table() const {}

  /// Overwrites r with the product.
  virtual void evaluate(Accumulator r) = 0;

  /// Whether no branch or address in `recode` and `evaluate` depends on the scalar.
  [[nodiscard]] virtual bool constant_time() const { return false; }

  /// The most scalars that `evaluate_batch` takes, or 0 when the method has no such path.
  [[nodiscard]] virtual std::size_t batch_capacity() const { return 0; }

  /// The two phases for many scalars at once: sums[i] += scalars[i] times the fixed base.
  virtual void recode_batch(std::span<const Scalar> /*scalars*/) {}
  virtual void evaluate_batch(Points<Affine> /*sums*/) {}
};

}  // namespace ecbench
