// Methods whose scalars were recoded elsewhere. What stands in a scalar's place is a list of moves,
// and after it any room that they need beyond the method's own.
#pragma once

#include "core/kernel/methods/ladders.hpp"

namespace ecbench {

/// What a method for such lists holds.
struct MoveSizes {
  std::uint32_t registers;   ///< of its own
  std::uint32_t list_bytes;  ///< of a usual list, which counts as the digits of other methods do
};

/// Numbered places for points. The rare list that needs more brings room for them at its end.
class Registers {
 public:
  Registers(const Context& context, MoveSizes sizes, std::size_t limbs)
      : own_(context.arena.scratch<Limb>(sizes.registers * limbs)),
        count_(sizes.registers),
        limbs_(limbs) {
    context.arena.scratch<std::uint8_t>(sizes.list_bytes);
  }

  void borrow_from(ScalarIn list) { room_end_ = const_cast<Limb*>(list.limbs + list.size); }

  Limb* operator[](std::size_t i) const {
    return i < count_ ? own_ + i * limbs_ : room_end_ - (i + 1 - count_) * limbs_;
  }

 private:
  Limb* own_;
  std::size_t count_, limbs_;
  Limb* room_end_ = nullptr;
};

/// Multiplies the register `target` by 2^twos 3^threes 5^fives, and then does what its kind says.
struct [[gnu::may_alias]] Move {
  enum class Kind : std::uint8_t { add, subtract, only_multiply, copy, clear, negate, end };
  /// An operand is an entry of the table, or this plus a register. Register 0 is the result.
  static constexpr std::uint16_t in_register = 0x8000;

  [[nodiscard]] int shifts() const { return twos + threes + fives; }

  Kind kind;
  std::uint8_t twos = 0, threes = 0, fives = 0;
  std::uint16_t target = 0, operand = 0;
};

template <class PointTable>
class MoveMethod final : public Method {
 public:
  /// `by_digits` says that the result is built by Horner's rule, so that a trace can show digits.
  MoveMethod(const Context& context, const typename PointTable::Plan& plan, MoveSizes sizes,
             bool fused, bool by_digits)
      : group_(context.group),
        table_(context, plan),
        registers_(context, sizes, context.group.accumulator_limbs()),
        fused_(fused),
        by_digits_(by_digits) {}

  void recode(const ScalarsIn& k) override {
    moves_ = reinterpret_cast<const Move*>(k[0].limbs);
    registers_.borrow_from(k[0]);
  }

  void precompute(std::size_t first, const PointsIn& points) override {
    table_.build(group_, first, points);
  }

  void evaluate(Accumulator r) override {
    group_.set_infinity(r);
    const bool reports = group_.is_watched() && by_digits_;
    int position = reports ? positions() : 0;
    for (const Move* move = moves_; move->kind != Move::Kind::end; ++move) {
      if (reports) group_.report({move->target == 0 ? position -= move->shifts() : -1});
      make(*move, r);
    }
  }

  [[nodiscard]] Traits traits() override {
    if constexpr (shares_inversions)
      return {.pending_inverses = table_.multiples().pending_inverses()};
    return {};
  }
  void start_tables([[maybe_unused]] const PointsIn& p, [[maybe_unused]] Limb** pending) override {
    if constexpr (shares_inversions) *pending = table_.multiples().start_shared(group_, p[0]);
  }
  void finish_tables() override {
    if constexpr (shares_inversions) table_.multiples().finish_shared(group_);
  }

 private:
  static constexpr bool shares_inversions = std::is_same_v<PointTable, MultiplesTable>;

  [[nodiscard]] int positions() const {
    int count = 0;
    for (const Move* move = moves_; move->kind != Move::Kind::end; ++move) {
      if (move->target == 0) count += move->shifts();
    }
    return count;
  }

  [[nodiscard]] Accumulator point(std::size_t number, Accumulator r) const {
    return number == 0 ? r : Accumulator{registers_[number - 1]};
  }

  [[nodiscard]] Slot operand(const Move& move, Accumulator r) const {
    if (move.operand < Move::in_register) return table_.slots()[move.operand];
    return {Points<Accumulator>{point(move.operand - Move::in_register, r).limbs}, 0};
  }

  void make(const Move& move, Accumulator r) const {
    using enum Move::Kind;
    const Accumulator target = point(move.target, r);
    if (move.fives != 0) group_.quintuple_times(target, move.fives);
    if (move.threes != 0) group_.triple_times(target, move.threes);
    if (move.kind == add || move.kind == subtract) {
      return operand(move, r).double_and_add(group_, target, move.twos, move.kind == subtract,
                                             fused_);
    }
    if (move.twos != 0) group_.double_times(target, move.twos);
    if (move.kind == copy) operand(move, r).copy_to(group_, target);
    if (move.kind == clear) group_.set_infinity(target);
    if (move.kind == negate) group_.negate(target);
  }

  const Group& group_;
  PointTable table_;
  Registers registers_;
  const Move* moves_ = nullptr;
  bool fused_, by_digits_;
};

/// A step of a differential chain, over registers. At the start, 0 is infinity and 1 is P.
struct [[gnu::may_alias]] XMove {
  enum class Kind : std::uint16_t {
    twice,  ///< target = 2p
    add,    ///< target = p + q or p - q, given the `other`
    // Each of the rest ends the list.
    end_with_next,      ///< p is the product, and q is one P more, unless x alone is wanted
    end_with_previous,  ///< q is one P less
    climb_instead,
  };
  static constexpr std::uint16_t infinity = 0, base = 1;

  Kind kind;
  std::uint16_t target = 0, p = 0, q = 0, other = 0;
};

/// Its list starts with the scalar itself, in whole words of 64 bits. Where the chain meets an
/// exceptional case, as it may on a point of small order, the ladder does that scalar again.
class DifferentialChain final : public XOnlyLadder {
 public:
  static constexpr std::size_t scalar_limbs(int bits) { return limbs_for((bits + 63) / 64 * 64); }

  DifferentialChain(const Context& context, int bits, MoveSizes sizes)
      : XOnlyLadder(context, bits),
        pair_limbs_(DifferentialSteps::pair_elements * context.group.element_limbs()),
        registers_(context, sizes, pair_limbs_) {}

  [[nodiscard]] Traits traits() override { return {}; }

  void recode(const ScalarsIn& k) override {
    XOnlyLadder::recode(ScalarIn{k[0].limbs, scalar_limbs(bits_)});
    moves_ = reinterpret_cast<const XMove*>(k[0].limbs + scalar_limbs(bits_));
    registers_.borrow_from(k[0]);
  }

  void evaluate(Accumulator r) override {
    using enum XMove::Kind;
    const XLadder& ladder = *group_.x_only();
    const DifferentialSteps& steps = *ladder.differential();
    const Registers& at = registers_;
    ladder.start(at[XMove::infinity], base());
    const XMove* move = moves_;
    for (; move->kind == twice || move->kind == add; ++move) {
      if (move->kind == twice) {
        steps.twice(at[move->target], at[move->p]);
      } else {
        steps.add(at[move->target], at[move->p], at[move->q], at[move->other],
                  move->other == XMove::base);
      }
    }
    if (move->kind == climb_instead || is_lost(at[move->p]) || is_lost(at[move->q]))
      return XOnlyLadder::evaluate(r);
    steps.copy(state_, at[move->p]);
    if (!recovers_y_) return ladder.finish_x(r, state_, 0);
    steps.copy(state_ + pair_limbs_, at[move->q]);
    ladder.finish(r, state_, base(), 0);
    // The two have the x of -kP and of -kP + P.
    if (move->kind == end_with_previous) group_.negate(r);
  }

 private:
  [[nodiscard]] bool is_lost(const Limb* pair) const {
    const std::size_t z = group_.element_limbs();
    const Limb* const zero = registers_[XMove::infinity] + z;
    return group_.field().equal(pair + z, zero) && group_.field().equal(pair, zero);
  }

  std::size_t pair_limbs_;
  Registers registers_;
  const XMove* moves_ = nullptr;
};

}  // namespace ecbench
