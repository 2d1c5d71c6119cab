#include "core/formulas/check.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "core/base/errors.hpp"
#include "core/curve/reference.hpp"
#include "core/kernel/base/random.hpp"

namespace ecbench::formulas {
namespace {

using ExactPoints = std::vector<ExactPoint>;

bool is_mixed(Operation operation, const System& system) {
  return operation == Operation::mixed_addition && !system.is_partial();
}

Integer random_scale(Random& random, const Curve& curve) {
  return curve.field->nth(1 + to_integer(random.below(to_scalar(curve.field->size - 1))));
}

}  // namespace

/// One formula, tried on one set of operands after another.
class Checker::Examination {
 public:
  enum class Outcome {
    skipped,      ///< the operands cannot be had as the formula wants them
    exceptional,  ///< it divides by zero, or the conversion of its result would
    right,
    wrong,
  };

  Examination(const Builder& builder, const Formula& formula, Operation operation)
      : builder_(builder),
        system_(builder.system()),
        formula_(formula),
        operation_(operation),
        start_(*builder.curve().field),
        system_constants_(builder.constants(start_)),
        constants_(builder.constants(start_, formula, operation)),
        conditions_(builder.conditions(formula, operation)) {}

  Outcome run(const ExactPoints& operands, const ExactPoints& expected) {
    Circuit circuit = start_;
    Scope scope = constants_;
    std::vector<Wires> points;
    Integer scale = 1;
    for (const ExactPoint& p : operands) {
      if (p.neutral || !choose_scale(circuit, scope, points.size(), p, scale)) {
        return Outcome::skipped;
      }
      points.push_back(lifted(circuit, p, scale));
      builder_.name_point(scope, points.size(), points.back());
    }
    if (circuit.divided_by_zero()) return Outcome::skipped;
    points = builder_.apply(circuit, constants_, formula_, operation_, points).points;
    for (const Wires& point : points) builder_.divisors(circuit, point);
    if (circuit.divided_by_zero()) return Outcome::exceptional;
    for (std::size_t i = 0; i < points.size(); ++i) {
      flaw = flaw_of(circuit, points[i], expected[i]);
      if (flaw.empty()) continue;
      if (points.size() > 1) flaw += i == 0 ? " in 2P" : " in P + Q";
      return Outcome::wrong;
    }
    return Outcome::right;
  }

  std::string flaw;  ///< of the last wrong result
  std::set<std::string> restrictions;

 private:
  /// The other scales of a system with several are 1 or random with the first.
  Wires lifted(Circuit& circuit, const ExactPoint& p, const Integer& scale) const {
    const Wire first = circuit.constant(scale);
    return system_.lift(circuit, system_constants_, system_.held(circuit, p),
                        {first, circuit.power(first, 3)});
  }

  /// For operand `index`: a random scale, or else one that meets the formula's conditions. `scale`
  /// comes in as that of the operand before.
  bool choose_scale(const Circuit& so_far, const Scope& earlier, std::size_t index,
                    const ExactPoint& p, Integer& scale) {
    const FiniteField& field = so_far.field();
    const auto gap = [&](const Statement& condition, const Integer& tried) -> Integer {
      Circuit circuit = so_far;
      Scope scope = earlier;
      builder_.name_point(scope, index + 1, lifted(circuit, p, tried));
      const auto is_known = [&](const std::string& name) { return scope.contains(name); };
      if (!std::ranges::all_of(condition.names(), is_known)) return 0;
      const Wire left = circuit.translate(condition.left, scope);
      return circuit.value(circuit.sub(left, circuit.translate(condition.right, scope)));
    };
    const bool is_entry = is_mixed(operation_, system_)
                              ? index == 1
                              : builder_.operand_count(operation_) == 3 && index == 0;
    const Integer random = random_scale(random_, builder_.curve());
    std::vector<Integer> scales = {is_entry && !reads_scale(index) ? Integer(1) : random, 1, scale};
    for (const Statement& condition : conditions_) {
      if (gap(condition, is_entry ? Integer(1) : random) != 0) restrictions.insert(condition.text);
      // Where the gap is linear in the scale, this is its root.
      const Integer at_one = gap(condition, 1);
      const Integer rise = field.sub(gap(condition, random), at_one);
      scales.push_back(field.sub(1, field.divide(field.mul(at_one, field.sub(random, 1)), rise)));
    }
    for (const Integer& tried : scales) {
      const auto is_met = [&](const Statement& condition) { return gap(condition, tried) == 0; };
      if (tried == 0 || !std::ranges::all_of(conditions_, is_met)) continue;
      scale = tried;
      return true;
    }
    return false;
  }

  /// Whether a ladder reads every coordinate of its difference, and so claims to take any.
  [[nodiscard]] bool reads_scale(std::size_t index) const {
    if (is_mixed(operation_, system_)) return false;
    Scope unread;
    builder_.name_point(unread, index + 1, Wires(system_.size()));
    for (const Statement& step : formula_.file.steps) {
      for (const std::string& name : step.right.names()) unread.erase(name);
    }
    return unread.empty();
  }

  std::string flaw_of(Circuit& circuit, const Wires& point, const ExactPoint& expected) const {
    const ExactPoint& target = expected.neutral ? builder_.curve().form->neutral : expected;
    if (target.neutral) return "its result is not the neutral element";
    const Wires found = system_.to_affine(circuit, system_constants_, point);
    const Wires wanted = system_.held(circuit, target);
    std::vector<std::string> wrong;
    for (std::size_t i = 0; i < found.size(); ++i) {
      if (circuit.value(found[i]) != circuit.value(wanted[i])) wrong.push_back(system_.affine()[i]);
    }
    if (!wrong.empty()) return fmt::format("it gives the wrong {}", fmt::join(wrong, " and "));
    if (const Statement* relation = system_.broken_relation(circuit, system_constants_, point)) {
      return "its result breaks " + relation->text;
    }
    const auto value = [&](Wire w) { return circuit.value(w); };
    const bool is_scaled = std::ranges::equal(point, lifted(circuit, target, 1), {}, value, value);
    return operation_ == Operation::scaling && !is_scaled ? "its result is not scaled" : "";
  }

  const Builder& builder_;
  const System& system_;
  const Formula& formula_;
  Operation operation_;
  Circuit start_;
  Scope system_constants_, constants_;
  Statements conditions_;
  Random random_{2};
};

Checker::Checker(const Builder& builder) : builder_(builder) {
  // Two different rational functions hardly ever agree on a large curve, and often on a tiny one.
  const Curve& curve = builder.curve();
  const int count = curve.order_bits >= 64 ? 4 : 128;
  const ExactPoint g{curve.gx, curve.gy};
  const auto multiple = [&](const Integer& k) {
    const Integer reduced = modulo(k, curve.n);
    if (k < 0 && -k < reduced)
      return curve.form->negative(curve, reference::multiply(curve, -k, g));
    return reference::multiply(curve, reduced, g);
  };
  Random random(1);
  for (int i = 0; i < count; ++i) {
    const Integer k = 1 + random.below(1 << 10), l = 1 + random.below(1 << 10);
    samples_.push_back({multiple(k), multiple(l), multiple(-k), multiple(2 * k), multiple(3 * k),
                        multiple(5 * k), multiple(k + l), multiple(l - k)});
  }
}

Behaviour Checker::check(const Formula& formula, Operation operation) const {
  using Outcome = Examination::Outcome;
  const Curve& curve = builder_.curve();
  Examination examination(builder_, formula, operation);
  const auto fail = [&](const std::string& cause) {
    Circuit circuit(*curve.field);
    bind_constants(circuit, curve, formula.context, "the folder of " + formula.name);
    throw CheckFailed(fmt::format("{} is wrong as '{}' on {}: {}", formula.name, key_of(operation),
                                  curve.name, cause));
  };
  const std::size_t operands = builder_.operand_count(operation);
  std::map<Outcome, std::size_t> general, equal, opposite;
  for (const Sample& s : samples_) {
    ExactPoints in = {s.p}, out = {s.sum};
    if (operands == 2) in = {s.p, s.q};
    if (operands == 3) in = {s.difference, s.p, s.q};
    if (operation == Operation::doubling) out = {s.twice};
    if (operation == Operation::tripling) out = {s.thrice};
    if (operation == Operation::quintupling) out = {s.fivefold};
    if (operation == Operation::ladder) out = {s.twice, s.sum};
    if (operation == Operation::negation) out = {s.minus_p};
    if (operation == Operation::scaling) out = {s.p};
    if (operands == 2 && !s.twice.neutral) {
      ++equal[examination.run({s.p, s.p}, {s.twice})];
      ++opposite[examination.run({s.p, s.minus_p}, {{.neutral = true}})];
    }
    if (operands == 2 && (s.difference.neutral || s.sum.neutral)) continue;
    const Outcome outcome = examination.run(in, out);
    if (outcome == Outcome::wrong) fail(examination.flaw);
    if (std::ranges::none_of(out, &ExactPoint::neutral)) ++general[outcome];
  }
  Behaviour behaviour{fmt::to_string(fmt::join(examination.restrictions, " and "))};
  // The few points of a tiny curve may all be exceptional.
  constexpr int least_order = 16;
  if (general[Outcome::right] == 0 && curve.n <= least_order) {
    throw Impossible(fmt::format(
        "{} cannot be checked as '{}' on {}: its {} points give no ordinary case to try",
        formula.name, key_of(operation), curve.name, curve.n.get_str()));
  }
  if (general[Outcome::right] == 0) {
    if (general[Outcome::exceptional] > 0) fail("it always divides by zero, or gives no point");
    throw Unbuilt(fmt::format("ecbench finds no operands for {} that meet its assumptions {}",
                              formula.name, behaviour.restriction));
  }
  if (operands == 2) {
    behaviour.unified = equal[Outcome::right] > 0 && equal[Outcome::wrong] == 0;
    behaviour.misleads = equal[Outcome::wrong] + opposite[Outcome::wrong] > 0;
  }
  return behaviour;
}

Cost cost_of(const Builder& builder, const Formula& formula, Operation operation) {
  Circuit circuit(*builder.curve().field);
  std::vector<Wires> operands(builder.operand_count(operation));
  for (Wires& operand : operands) operand = builder.point(circuit);
  if (is_mixed(operation, builder.system())) operands[1] = builder.entry(circuit).point;
  const auto [points, unused] = builder.apply(
      circuit, builder.constants(circuit, formula, operation), formula, operation, operands);
  Wires results;
  for (const Wires& point : points) std::ranges::copy(point, std::back_inserter(results));
  return circuit.cost(results, unused);
}

FormulaPtr Checker::simple_negation() const {
  const System& system = builder_.system();
  const std::vector<std::string>& names = system.file().variables;
  Circuit circuit(*builder_.curve().field);
  const Scope constants = builder_.constants(circuit);
  Random random(3);
  std::vector<std::pair<Wires, Wires>> pairs;
  for (const Sample& s : samples_) {
    if (s.p.neutral) continue;
    const Wires scales = {circuit.constant(random_scale(random, builder_.curve()))};
    pairs.emplace_back(system.lift(circuit, constants, system.held(circuit, s.p), scales),
                       system.lift(circuit, constants, system.held(circuit, s.minus_p), scales));
  }
  std::string text;
  for (std::size_t to = 0; to < names.size(); ++to) {
    std::size_t tried = 0;
    const auto from = [&] { return (to + tried / 2) % names.size(); };
    const auto agrees = [&](const std::pair<Wires, Wires>& pair) {
      const Wire source = pair.first[from()];
      const Wire found = tried % 2 == 0 ? source : circuit.negate(source);
      return circuit.value(found) == circuit.value(pair.second[to]);
    };
    while (!std::ranges::all_of(pairs, agrees)) {
      if (++tried == 2 * names.size()) return nullptr;
    }
    text +=
        fmt::format("compute {}3 = {}{}1\n", names[to], tried % 2 == 0 ? "" : "-", names[from()]);
  }
  return std::make_shared<Formula>(Formula{"negation", parse_formula(text, "negation")});
}

}  // namespace ecbench::formulas
