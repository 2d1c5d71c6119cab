#include "core/formulas/interpreted_group.hpp"

#include <algorithm>

#include "core/backends/forwarding_group.hpp"
#include "core/formulas/complete.hpp"

namespace ecbench::formulas {
namespace {

using enum Operation;
using MaybeCompiled = std::optional<CompiledRoutine>;

/// Applies the formula of an operation within a routine.
std::vector<Wires> apply(Routine& routine, const Resolved& resolved, Operation operation,
                         const std::vector<Wires>& operands) {
  const Formula& formula = *resolved.formulas.at(operation).formula;
  const Builder& builder = resolved.builder;
  Circuit& circuit = routine.circuit;
  auto applied = builder.apply(circuit, builder.constants(circuit, formula, operation), formula,
                               operation, operands);
  std::ranges::copy(applied.unused, std::back_inserter(routine.unused));
  return applied.points;
}

/// Makes the routine give up on equal and opposite points, at the price of their inversions.
void screen(Routine& routine, const Builder& builder, const Wires& p, const Wires& q) {
  Circuit& circuit = routine.circuit;
  const Curve& curve = builder.curve();
  const std::size_t kept = curve.form->negative(curve, {curve.gx, curve.gy}).x == curve.gx ? 0 : 1;
  const auto coordinate = [&](const Wires& point) {
    return builder.system().to_affine(circuit, builder.constants(circuit), point)[kept];
  };
  const Wire first = coordinate(p);
  routine.guards.push_back({circuit.sub(first, coordinate(q))});
}

Routine point_routine(const Resolved& resolved, Operation operation, bool subtract = false) {
  const Builder& builder = resolved.builder;
  Routine routine{Circuit(*builder.curve().field, true)};
  std::vector<Wires> operands = {routine.first = builder.point(routine.circuit)};
  if (operation == addition) operands.push_back(routine.second = builder.point(routine.circuit));
  if (const auto mark = builder.neutral_mark()) {
    for (const Wires& operand : operands) routine.watched.push_back(operand[*mark]);
  }
  if (operation == mixed_addition) {
    const EntryWires entry = builder.entry(routine.circuit);
    routine.second = entry.stored;
    operands.push_back(entry.point);
  }
  if (subtract) operands[1] = apply(routine, resolved, negation, {operands[1]})[0];
  routine.results = apply(routine, resolved, operation, operands)[0];
  for (const Wire w : builder.divisors(routine.circuit, routine.results)) {
    routine.guards.push_back({w});
  }
  if (resolved.formulas.at(operation).misleads) screen(routine, builder, operands[0], operands[1]);
  return routine;
}

/// A doubling or a tripling, any number of times.
class Repeated {
 public:
  Repeated(const Routine& routine, const Group& group)
      : last_(routine, group.field(), group.element_limbs()) {
    // As in the compiled formulas, a variable that the next one does not read, such as the T of
    // extended coordinates, is computed only at the end of a run.
    Routine inner = routine;
    const std::vector<bool> is_read = routine.circuit.needed_by(routine.roots());
    for (std::size_t i = 0; i < inner.first.size(); ++i) {
      const Wire w = inner.first[i];
      if (!is_read[w] && std::ranges::count(inner.watched, w) == 0)
        inner.results[i] = Routine::unwanted;
    }
    if (inner.results != routine.results)
      inner_.emplace(inner, group.field(), group.element_limbs());
  }

  bool operator()(Accumulator r, int count) const {
    if (!inner_ || count == 1) return last_(r.limbs, r.limbs, nullptr, count);
    return in_two_parts(r, count);
  }

 private:
  [[nodiscard, gnu::noinline]] bool in_two_parts(Accumulator r, int count) const {
    PointBuffer before_last;
    return (*inner_)(before_last.data(), r.limbs, nullptr, count - 1) &&
           last_(r.limbs, before_last.data());
  }

  CompiledRoutine last_;
  MaybeCompiled inner_;
};

/// Passes on what concerns entries to the inner group, and the rest to an exact one with the same
/// field and accumulators. It leaves out constant time, since programs branch on their guards.
class Overlay : public ForwardingGroup {
 public:
  Overlay(GroupPtr exact, GroupPtr entries, Tally* tally)
      : ForwardingGroup(std::move(entries)), exact_(std::move(exact)), tally_(tally) {}

  using ForwardingGroup::set;
  using ForwardingGroup::set_infinity;
  void set_infinity(Accumulator r) const final { exact_->set_infinity(r); }
  void set(Accumulator r, Accumulator p) const final { exact_->set(r, p); }
  void negate(Accumulator r) const final { exact_->negate(r); }
  void double_times(Accumulator r, int count) const override { exact_->double_times(r, count); }
  void triple_times(Accumulator r, int count) const override { exact_->triple_times(r, count); }
  void add(Accumulator r, Accumulator q, bool subtract) const override {
    exact_->add(r, q, subtract);
  }
  void add(Accumulator r, Affine q, bool subtract) const override { exact_->add(r, q, subtract); }

  [[nodiscard]] const CoZ* co_z() const final { return exact_->co_z(); }
  [[nodiscard]] const FrobeniusMap* frobenius() const final { return exact_->frobenius(); }
  [[nodiscard]] const ConstantTime* constant_time() const override { return nullptr; }
  [[nodiscard]] const XLadder* x_only() const override { return nullptr; }

 protected:
  ~Overlay() = default;

  /// Counts what programs did.
  void note(PointOperation operation, int count = 1, const void* operand = nullptr) const {
    for (int i = 0; tally_ != nullptr && i < count; ++i) {
      field().note(operation, operand);
      ++tally_->interpreted;
    }
  }

  GroupPtr exact_;
  Tally* tally_;
};

class InterpretedGroup final : public Overlay {
 public:
  InterpretedGroup(const Resolved& resolved, Underlying underlying)
      : Overlay(std::move(underlying.exact), std::move(underlying.entries), underlying.tally),
        triples_in_steps_(underlying.triples_in_steps) {
    const auto has = [&](Operation operation) { return resolved.formulas.contains(operation); };
    if (has(doubling)) double_.emplace(point_routine(resolved, doubling), *this);
    if (has(tripling)) triple_.emplace(point_routine(resolved, tripling), *this);
    for (const bool subtract : {false, true}) {
      const auto compile = [&](MaybeCompiled& into, Operation operation) {
        if (!has(operation)) return;
        into.emplace(point_routine(resolved, operation, subtract), field(), element_limbs());
      };
      compile(add_[subtract ? 1 : 0], addition);
      compile(add_mixed_[subtract ? 1 : 0], mixed_addition);
    }
    if (!underlying.jacobian || underlying.jacobian->constant_time() == nullptr) return;
    const auto unguarded = [&](Operation operation) {
      Routine routine = point_routine(resolved, operation);
      routine.watched.clear();
      routine.guards.clear();
      return routine;
    };
    complete_.emplace(unguarded(doubling), unguarded(addition), unguarded(mixed_addition),
                      underlying.jacobian, tally_);
  }

  [[nodiscard]] const ConstantTime* constant_time() const override {
    return complete_ ? &*complete_ : nullptr;
  }

  void double_times(Accumulator r, int count) const override {
    if (count <= 0) return;
    if (double_ && (*double_)(r, count)) return note(PointOperation::doubling, count);
    exact_->double_times(r, count);
  }

  void triple_times(Accumulator r, int count) const override {
    if (count <= 0) return;
    if (triple_ && (*triple_)(r, count)) return note(PointOperation::tripling, count);
    triple_ || !triples_in_steps_ ? exact_->triple_times(r, count) : triple_in_steps(r, count);
  }

  void add(Accumulator r, Accumulator q, bool subtract) const override {
    const MaybeCompiled& routine = add_[subtract ? 1 : 0];
    if (routine && (*routine)(r.limbs, r.limbs, q.limbs)) {
      return note(PointOperation::addition, 1, q.limbs);
    }
    exact_->add(r, q, subtract);
  }

  void add(Accumulator r, Affine q, bool subtract) const override {
    const MaybeCompiled& routine = add_mixed_[subtract ? 1 : 0];
    if (!routine || is_infinity(q) || !(*routine)(r.limbs, r.limbs, q.limbs)) {
      return inner_ == exact_ ? exact_->add(r, q, subtract) : add_lifted(r, q, subtract);
    }
    note(PointOperation::addition, 1, q.limbs);
    if (tally_ != nullptr && affine_limbs() < accumulator_limbs()) ++tally_->mixed_additions;
  }

 private:
  [[gnu::noinline]] void add_lifted(Accumulator r, Affine q, bool subtract) const {
    PointBuffer lifted;
    set(Accumulator{lifted.data()}, q);
    exact_->add(r, Accumulator{lifted.data()}, subtract);
  }

  [[gnu::noinline]] void triple_in_steps(Accumulator r, int count) const {
    for (int i = 0; i < count; ++i) {
      const std::uint64_t before = tally_ != nullptr ? tally_->doublings : 0;
      PointBuffer once;
      set(Accumulator{once.data()}, r);
      double_times(r, 1);
      add(r, Accumulator{once.data()}, false);
      if (tally_ != nullptr && tally_->doublings != before) ++tally_->triplings;
    }
  }

  bool triples_in_steps_;
  std::optional<Repeated> double_, triple_;
  std::array<MaybeCompiled, 2> add_, add_mixed_;  ///< adding, and subtracting
  std::optional<CompleteOperations> complete_;
};

/// (X : Z) is a point, perhaps the neutral element, unless both are zero.
Routine ladder_routine(const Resolved& resolved) {
  const Builder& builder = resolved.builder;
  Routine routine{Circuit(*builder.curve().field, true)};
  const EntryWires difference = builder.entry(routine.circuit);
  const Wires r0 = builder.point(routine.circuit), r1 = builder.point(routine.circuit);
  routine.first = {r0[0], r0[1], r1[0], r1[1]};
  routine.second = difference.stored;
  const bool whole = resolved.formulas.contains(ladder);
  std::vector<Wires> rungs =
      apply(routine, resolved, whole ? ladder : addition, {difference.point, r0, r1});
  if (!whole) rungs.insert(rungs.begin(), apply(routine, resolved, doubling, {r0})[0]);
  routine.results = {rungs[0][0], rungs[0][1], rungs[1][0], rungs[1][1]};
  routine.guards = rungs;
  return routine;
}

class InterpretedLadder final : public Overlay, private XLadder {
 public:
  InterpretedLadder(const Resolved& resolved, const GroupPtr& exact, Tally* tally)
      : Overlay(exact, exact, tally),
        compiled_(*exact->x_only()),
        rung_limbs_(2 * element_limbs()),
        step_(ladder_routine(resolved), field(), element_limbs()) {}

  [[nodiscard]] const XLadder* x_only() const override { return this; }

 private:
  [[nodiscard]] bool is_constant_time() const override { return false; }
  void start(Limb* state, Affine p) const override { compiled_.start(state, p); }

  void step(Limb* state, Affine p, Limb swap) const override {
    const std::size_t size = rung_limbs_;
    for (std::size_t i = 0; i < size; ++i) {
      const Limb flips = opaque((state[i] ^ state[size + i]) & swap);
      state[i] ^= flips;
      state[size + i] ^= flips;
    }
    step_(state, state, p.limbs) ? note(PointOperation::double_and_add)
                                 : compiled_.step(state, p, 0);
  }

  void finish(Accumulator r, Limb* state, Affine p, Limb swap) const override {
    compiled_.finish(r, state, p, swap);
  }
  void finish_x(Accumulator r, Limb* state, Limb swap) const override {
    compiled_.finish_x(r, state, swap);
  }

  const XLadder& compiled_;
  std::size_t rung_limbs_;
  CompiledRoutine step_;
};

}  // namespace

GroupPtr interpreted_group(const Resolved& resolved, Underlying underlying) {
  return std::make_shared<InterpretedGroup>(resolved, std::move(underlying));
}

GroupPtr interpreted_ladder(const Resolved& resolved, GroupPtr exact, Tally* tally) {
  return std::make_shared<InterpretedLadder>(resolved, exact, tally);
}

}  // namespace ecbench::formulas
