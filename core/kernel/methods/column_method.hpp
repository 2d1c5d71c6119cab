// The main loop and the table that every ColumnRecoder shares.
#pragma once

#include "core/kernel/methods/table.hpp"
#include "core/kernel/recode/columns.hpp"

namespace ecbench {

/// Overwrites r with the sum that `codes` stands for. Slot i holds the point of code i + 1. With
/// `fused`, the addition of an affine point and the doubling before it are one 2P+Q step.
void evaluate_codes(const Group& group, Accumulator r, std::span<const Code> codes,
                    const Slot* slots, bool fused);

/// How to build a table of points xP + yQ, each known by its code.
struct TableRecipes {
  /// In the arena. A recipe is the code of its point, the number of its steps, and the steps. The
  /// first step loads the point of a code; each later one adds one, or doubles when it is 0.
  std::span<const std::int16_t> words;
  std::size_t words_for_p;    ///< the recipes in the first so many words need no Q
  std::array<int, 2> inputs;  ///< the codes of P and Q
  int points;                 ///< the last code
  int entries;                ///< the last code of the table; later points only help to build it
  std::size_t most_built = max_table_entries;  ///< of the entries, for any one sum
  bool affine = false;                         ///< normalise every entry
  bool co_z = false;  ///< for the table P, Q, P+Q, P-Q alone: build the last two together
};

/// P and Q are affine, and so is whatever a fixed base lets it build once.
class PlannedTable {
 public:
  using Plan = TableRecipes;

  PlannedTable(const Context& context, const TableRecipes& recipes);

  /// As Method::precompute. With `wanted`, it builds only the entries whose code is true there.
  void build(const Group& group, std::size_t first, const PointsIn& points,
             const bool* wanted = nullptr) const;

  [[nodiscard]] const Slot* slots() const { return slots_; }

 private:
  /// The work that the arrival of P, or of Q, starts.
  struct Stage {
    Limb* built;
    Limb* normalized;  ///< null where the entries stay as they are built
    std::uint16_t first_word, last_word;
    std::uint16_t input;  ///< a code
  };

  /// Calls `visit` with the code and the steps of each recipe.
  template <class Visit>
  void for_each_recipe(const Stage& stage, const bool* wanted, const Visit& visit) const;
  /// Points the slots of the stage's entries at consecutive points, and returns their number.
  template <class Handle>
  std::size_t bind(const Stage& stage, const bool* wanted, Points<Handle> points) const;

  void follow_recipes(const Group& group, const Stage& stage, const bool* wanted) const;
  /// False when a point is infinity.
  [[nodiscard]] bool build_by_co_z(const Group& group) const;

  const std::int16_t* words_;
  Slot* slots_;
  std::array<Stage, 2> stages_{};
  int entries_;
  bool co_z_;
};

/// For one or two terms, as many as its recoder takes.
template <class PointTable>
class ColumnMethodOver : public Method {
 public:
  ColumnMethodOver(const Context& context, const ColumnRecoder& recoder,
                   const typename PointTable::Plan& plan, bool fused)
      : group_(context.group),
        recoder_(recoder),
        table_(context, plan),
        codes_(context.arena.scratch<Code>(recoder.max_codes(context.order_bits()))),
        work_(context.arena.scratch<std::uint8_t>(recoder.work_bytes(context.order_bits()))),
        fused_(fused) {}

  void recode(const ScalarsIn& k) override {
    count_ = static_cast<std::uint32_t>(recoder_.recode(k, codes_, work_));
  }
  void precompute(std::size_t first, const PointsIn& points) override {
    table_.build(group_, first, points);
  }
  void evaluate(Accumulator r) override {
    evaluate_codes(group_, r, {codes_, count_}, table_.slots(), fused_);
  }

 protected:
  const Group& group_;
  const ColumnRecoder& recoder_;
  PointTable table_;
  Code* codes_;
  std::uint8_t* work_;
  std::uint32_t count_ = 0;
  bool fused_;
};

using ColumnMethod = ColumnMethodOver<PlannedTable>;

}  // namespace ecbench
