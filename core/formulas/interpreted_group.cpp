#include "core/formulas/interpreted_group.hpp"

#include <algorithm>
#include <set>

#include "core/formulas/compiler.hpp"
#include "core/kernel/programs/complete.hpp"
#include "core/kernel/programs/interpreted_group.hpp"
#include "core/kernel/programs/interpreted_ladder.hpp"
#include "core/kernel/programs/readding_group.hpp"

namespace ecbench::formulas {
namespace {

using enum Operation;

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

/// How a sum becomes a difference: as p + (-q), or as -(-p + q), which leaves q alone.
enum class Negated { nothing, second, first_and_result };

Routine point_routine(const Resolved& resolved, Operation operation,
                      Negated negated = Negated::nothing) {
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
  const auto negate = [&](Wires& point) { point = apply(routine, resolved, negation, {point})[0]; };
  if (negated != Negated::nothing) negate(operands[negated == Negated::second ? 1 : 0]);
  routine.results = apply(routine, resolved, operation, operands)[0];
  if (negated == Negated::first_and_result) negate(routine.results);
  for (const Wire w : builder.divisors(routine.circuit, routine.results)) {
    routine.guards.push_back({w});
  }
  if (resolved.formulas.at(operation).misleads) screen(routine, builder, operands[0], operands[1]);
  return routine;
}

/// The values that a routine computes from its second operand alone, and then uses further.
Wires from_second_alone(const Routine& routine) {
  const std::vector<Gate>& gates = routine.circuit.gates();
  const std::vector<bool> needed = routine.circuit.needed_by(routine.roots());
  std::vector<bool> reads_first(gates.size());
  for (const Wire w : routine.first) reads_first[w] = true;
  std::set<Wire> found;
  for (std::size_t w = 0; w < gates.size(); ++w) {
    const std::array operands{gates[w].a, gates[w].b};
    for (const Wire operand : operands) {
      if (operand >= 0 && reads_first[operand]) reads_first[w] = true;
    }
    for (const Wire operand : operands) {
      const bool is_computed = operand >= 0 && gates[operand].a >= 0;
      if (needed[w] && reads_first[w] && is_computed && !reads_first[operand])
        found.insert(operand);
    }
  }
  return {found.begin(), found.end()};
}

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

}  // namespace

const Group& Interpreter::group(const Group& exact, const Group& entries, bool multiplies_in_steps,
                                const ConstantTime* complete) const {
  const auto run_of = [&](Operation operation) -> RunPrograms {
    if (!resolved.formulas.contains(operation)) return {};
    const Routine last = point_routine(resolved, operation);
    Routine inner = last;
    const std::vector<bool> is_read = last.circuit.needed_by(last.roots());
    for (std::size_t i = 0; i < inner.first.size(); ++i) {
      const Wire w = inner.first[i];
      if (!is_read[w] && std::ranges::count(inner.watched, w) == 0)
        inner.results[i] = Routine::unwanted;
    }
    return {compile(last, layout, arena),
            inner.results != last.results ? compile(inner, layout, arena) : Program{}};
  };
  const auto sum_of = [&](Operation operation) -> SumPrograms {
    if (!resolved.formulas.contains(operation)) return {};
    return {compile(point_routine(resolved, operation), layout, arena),
            compile(point_routine(resolved, operation, Negated::second), layout, arena)};
  };
  const GroupPrograms programs{run_of(doubling), run_of(tripling),       run_of(quintupling),
                               sum_of(addition), sum_of(mixed_addition), multiplies_in_steps};
  return *arena.make<InterpretedGroup>(exact, entries, programs, complete, arena, tally);
}

const Group& Interpreter::readding(const Group& inner) const {
  ReadditionPrograms programs{};
  for (const auto& [negated, version] :
       {std::pair(Negated::nothing, &SumPrograms::add),
        std::pair(Negated::first_and_result, &SumPrograms::subtract)}) {
    Routine first = point_routine(resolved, addition, negated), again = first;
    const Wires kept = from_second_alone(first);
    if (kept.empty()) return inner;
    for (const Wire w : kept) {
      first.results.push_back(w);
      again.second.push_back(w);
      again.circuit.make_input(w);
    }
    programs.first.*version = compile(first, layout, arena);
    programs.again.*version = compile(again, layout, arena);
    programs.kept_elements = static_cast<std::uint32_t>(kept.size());
    const std::vector<bool> is_source = first.circuit.needed_by(kept);
    for (std::size_t i = 0; i < first.second.size(); ++i) {
      if (is_source[first.second[i]]) programs.sources |= 1U << i;
    }
  }
  return *arena.make<ReaddingGroup>(inner, programs, arena, tally);
}

const ConstantTime* Interpreter::complete_operations(const Group& jacobian) const {
  if (jacobian.constant_time() == nullptr) return nullptr;
  const auto unguarded = [&](Operation operation) {
    Routine routine = point_routine(resolved, operation);
    routine.watched.clear();
    routine.guards.clear();
    return compile(routine, layout, arena);
  };
  const std::array programs{unguarded(doubling), unguarded(addition), unguarded(mixed_addition)};
  return arena.make<CompleteOperations>(jacobian, programs[0], programs[1], programs[2], arena,
                                        tally);
}

const Group& Interpreter::ladder(const Group& xz) const {
  return *arena.make<InterpretedLadder>(xz, compile(ladder_routine(resolved), layout, arena), arena,
                                        tally);
}

}  // namespace ecbench::formulas
