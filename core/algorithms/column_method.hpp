// The main loop and the table that every ColumnRecoder shares.
#pragma once

#include "core/algorithms/algorithm.hpp"
#include "core/recode/table_plan.hpp"

namespace ecbench {

/// A point that a main loop or a recipe adds.
struct Slot {
  Limb* block = nullptr;
  std::size_t offset = 0;
  bool affine = false;

  Slot() = default;
  Slot(Points<Affine> points, std::size_t i)
      : block(points.limbs), offset(i * points.stride), affine(true) {}
  Slot(Points<Accumulator> points, std::size_t i)
      : block(points.limbs), offset(i * points.stride) {}

  [[nodiscard]] Limb* limbs() const { return block + offset; }
  void add_to(const Group& group, Accumulator r, bool subtract) const;
};

bool is_infinity(const Group& group, Affine p);

/// Overwrites r with the sum that `codes` stands for. Slot i holds the point of code i + 1. With
/// `fused`, the addition of an affine point and the doubling before it are one 2P+Q step.
void evaluate_codes(const Group& group, Accumulator r, std::span<const Code> codes,
                    std::span<const Slot> slots, bool fused);

/// The points of a plan. P and Q are affine, and so is whatever a fixed base lets it build once.
class PlannedTable {
 public:
  /// The first `size` points of the plan are the table. The spec's `affine` normalises them all,
  /// and its `coz`, which is only for the table P, Q, P+Q, P-Q, builds the last two together.
  PlannedTable(const Context& context, const TablePlan& plan, std::size_t size,
               const AlgorithmSpec& spec);

  void build_from_first(const Point& p) const;
  void build_from_second(const Point& q) const;

  /// The recipes of `build_from_second`, to change, or to drop from the end, before it runs.
  [[nodiscard]] std::vector<Recipe>& second_recipes() { return stages_[1].recipes; }

  [[nodiscard]] std::span<const Slot> slots() const { return slots_; }

 private:
  /// The work that the arrival of P, or of Q, starts.
  struct Stage {
    Points<Affine> input;
    std::vector<Recipe> recipes;
    std::vector<Slot> sources;  ///< where its recipes find and leave each point
    Points<Accumulator> built;
    Points<Affine> normalized;
  };

  void lay_out(Stage& stage, const Context& context, std::size_t size, bool affine);
  void follow_recipes(const Stage& stage) const;
  /// False when a point is infinity.
  [[nodiscard]] bool build_by_co_z() const;

  const Group& group_;
  bool co_z_;
  std::array<Stage, 2> stages_;
  std::vector<Slot> slots_;
};

using RecoderMaker = std::function<std::unique_ptr<ColumnRecoder>(const AlgorithmSpec&)>;

/// Completes the entry of a two-scalar algorithm that is a recoder and nothing more, and gives it
/// the parameters `affine` and `fused`.
Algorithm column_algorithm(Algorithm described, const RecoderMaker& recoder);

}  // namespace ecbench
