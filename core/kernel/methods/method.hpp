#pragma once

#include "core/kernel/base/arena.hpp"
#include "core/kernel/base/terms.hpp"
#include "core/kernel/group/group.hpp"

namespace ecbench {

/// What a method is made for. The group outlives the method, which keeps nothing else of this.
struct Context {
  const Group& group;
  Arena& arena;
  const Scalar& order;
  Shape shape;
  std::size_t batch = 1;  ///< how many sums come at once, where every base is fixed

  [[nodiscard]] int order_bits() const { return order.bit_length(); }
  /// The context of term i alone.
  [[nodiscard]] Context term(std::size_t i) const {
    return {group, arena, order, i < shape.fixed ? Shape::fixed_base : Shape::variable_base};
  }
  /// Calls `add` with the index of each term, to allocate what that term needs.
  template <class Add>
  void for_each_term(const Add& add) const {
    arena.repeat(0, shape.leading(), add);
    arena.repeat(shape.leading(), shape.terms, add);
  }

  /// Whether everything is built once, at set-up.
  [[nodiscard]] bool all_fixed() const { return shape.fresh() == 0; }
  /// How to allocate what `precompute` builds, and the working memory that only it needs.
  [[nodiscard]] Use table_use() const { return all_fixed() ? Use::static_table : Use::table; }
  [[nodiscard]] Use building_use() const { return all_fixed() ? Use::setup_scratch : Use::scratch; }

  /// A method, in the arena.
  template <class M, class... Arguments>
  [[nodiscard]] M* make(Arguments&&... arguments) const {
    return arena.make<M>(*this, std::forward<Arguments>(arguments)...);
  }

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

/// An algorithm at work on one group, on sums of one shape. Set-up calls `precompute` and
/// `table_is_sound` for the fixed terms. An operation calls `recode`, the same two for the fresh
/// terms, and `evaluate`. Scalars are in [0, n), and points are any of the subgroup.
///
/// A method lives in the arena, with all that it reads. Its constructor allocates everything, and
/// must not use or offset those pointers: they are null when the arena only counts. Threads share
/// the static tables and nothing else, so set-up must leave nothing else behind.
class Method {
 public:
  /// One scalar for each term. Their limbs stay alive until `evaluate` returns.
  virtual void recode(const ScalarsIn& k) = 0;

  /// Builds what depends on the points of the terms from `first` on.
  virtual void precompute(std::size_t first, const PointsIn& points) = 0;

  /// False when the method's own check finds a fault in what was built for these terms.
  [[nodiscard]] virtual bool table_is_sound(std::size_t /*first*/, std::size_t /*count*/) const {
    return true;
  }

  /// Overwrites r with the sum.
  virtual void evaluate(Accumulator r) = 0;

  /// Whether no branch or address in `recode` and `evaluate` depends on the scalar.
  [[nodiscard]] virtual bool constant_time() const { return false; }

  /// The most scalars that `evaluate_batch` takes, or 0 when the method has no such path.
  [[nodiscard]] virtual std::size_t batch_capacity() const { return 0; }

  /// The two phases for many scalars at once: sums[i] += scalars[i] times the fixed base.
  virtual void recode_batch(const ScalarsIn& /*scalars*/) {}
  virtual void evaluate_batch(Points<Affine> /*sums*/) {}

 protected:
  ~Method() = default;
};

}  // namespace ecbench
