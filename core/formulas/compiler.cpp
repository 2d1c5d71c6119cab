// Three passes: choose instructions, order them, and give each value a place in the frame.
#include "core/formulas/compiler.hpp"

#include <algorithm>
#include <set>

#include "core/base/errors.hpp"

namespace ecbench::formulas {
namespace {

using Code = Instruction::Code;
using Kind = Gate::Kind;

/// An instruction on wires. A guard has no result.
struct Step {
  Code code;
  Wires operands;
  int factor = 0;
  Wire result = -1;
};
using Steps = std::vector<Step>;

Step scaling_step(const Circuit& circuit, const Gate& gate, bool by_words) {
  static const std::map<int, Code> own = {{-1, Code::negate},
                                          {2, Code::times2},
                                          {3, Code::times3},
                                          {4, Code::times4},
                                          {8, Code::times8}};
  constexpr int most_by_additions = 32;
  const int factor = circuit.small_value(gate.b);
  if (circuit.is_half(gate.b)) return {Code::halve, {gate.a}};
  const bool by_additions = std::abs(factor) <= most_by_additions;
  if (factor == 0 || (!by_additions && !by_words)) return {Code::mul, {gate.a, gate.b}};
  if (own.contains(factor)) return {own.at(factor), {gate.a}};
  return {by_additions ? Code::times_small : Code::times_word, {gate.a}, factor};
}

Step plain_step(const Circuit& circuit, const Gate& gate, bool by_words) {
  switch (gate.kind) {
    case Kind::add:
      return {Code::add, {gate.a, gate.b}};
    case Kind::sub:
      return {Code::sub, {gate.a, gate.b}};
    case Kind::negate:
      return {Code::negate, {gate.a}};
    case Kind::mul:
      return {Code::mul, {gate.a, gate.b}};
    case Kind::sqr:
      return {Code::sqr, {gate.a}};
    case Kind::invert:
      return {Code::invert, {gate.a}};
    default:
      return scaling_step(circuit, gate, by_words);
  }
}

/// A step, and the steps that only it reads, as one instruction: fewer are quicker to dispatch,
/// and ab - cd is reduced once. The operations that are counted stay the same.
struct Fusion {
  Code whole, outer;
  std::vector<std::optional<Code>> inner;  ///< for each operand of the outer step
};

const std::vector<Fusion>& fusions() {
  static const std::vector<Fusion> all = {
      {Code::mul_sub_mul, Code::sub, {Code::mul, Code::mul}},
      {Code::mul_sub_sqr, Code::sub, {Code::mul, Code::sqr}},
      {Code::sqr_sub_twice, Code::sub, {Code::sqr, Code::times2}},
      {Code::mul_sub, Code::sub, {Code::mul, std::nullopt}},
      {Code::add_half, Code::add, {std::nullopt, Code::halve}},
      {Code::sub_twice, Code::sub, {std::nullopt, Code::times2}},
      {Code::sub_sub, Code::sub, {Code::sub, std::nullopt}},
      {Code::sum_sqr, Code::sqr, {Code::add}}};
  return all;
}

Steps select(const Routine& routine, bool by_words) {
  const std::vector<Gate>& gates = routine.circuit.gates();
  const std::vector<bool> needed = routine.circuit.needed_by(routine.roots());
  std::map<Wire, Step> steps;
  std::vector<int> reads(gates.size());
  for (const Wire root : routine.roots()) ++reads[root];
  for (Wire w = 0; w < std::ssize(gates); ++w) {
    if (!needed[w] || gates[w].a < 0) continue;
    Step& step = steps[w] = plain_step(routine.circuit, gates[w], by_words);
    step.result = w;
    for (const Wire operand : step.operands) ++reads[operand];
  }
  for (auto& [wire, step] : steps) {
    for (const Fusion& fusion : fusions()) {
      bool fits = step.code == fusion.outer;
      for (std::size_t i = 0; fits && i < fusion.inner.size(); ++i) {
        const Wire w = step.operands[i];
        fits = !fusion.inner[i] ||
               (reads[w] == 1 && steps.contains(w) && steps.at(w).code == fusion.inner[i]);
      }
      if (!fits) continue;
      Wires operands;
      for (std::size_t i = 0; i < fusion.inner.size(); ++i) {
        const Wire w = step.operands[i];
        const Wires taken = fusion.inner[i] ? steps.extract(w).mapped().operands : Wires{w};
        operands.insert(operands.end(), taken.begin(), taken.end());
      }
      step = {fusion.whole, operands, 0, wire};
    }
  }
  Steps chosen;
  for (const auto& [wire, step] : steps) chosen.push_back(step);
  for (const Wires& guard : routine.guards) {
    chosen.push_back({guard.size() == 1 ? Code::guard : Code::guard_either, guard});
  }
  return chosen;
}

/// Roughly how long a step occupies the processor, and how long its result takes.
struct Timing {
  int busy, latency;
};

Timing timing_of(Code code) {
  switch (code) {
    case Code::mul:
    case Code::sqr:
    case Code::invert:
      return {10, 16};
    case Code::sum_sqr:
    case Code::mul_sub:
    case Code::sqr_sub_twice:
      return {12, 19};
    case Code::mul_sub_mul:
    case Code::mul_sub_sqr:
      return {17, 23};
    case Code::times3:
    case Code::times4:
    case Code::sub_sub:
    case Code::add_half:
    case Code::sub_twice:
      return {3, 5};
    case Code::times8:
    case Code::times_small:
      return {4, 8};
    default:
      return {2, 3};
  }
}

/// List scheduling. It puts independent products side by side, since their throughput is well
/// above their latency, and starts with those that the longest chain waits for.
Steps schedule(Steps waiting, std::size_t wires) {
  std::vector<int> chain(wires), ready(wires);
  for (auto step = waiting.rbegin(); step != waiting.rend(); ++step) {
    if (step->result < 0) continue;
    ready[step->result] = INT32_MAX;
    chain[step->result] += timing_of(step->code).latency;
    for (const Wire w : step->operands) chain[w] = std::max(chain[w], chain[step->result]);
  }
  Steps ordered;
  int now = 0;
  const auto urgency = [&](const Step& step) {
    int start = now;
    for (const Wire w : step.operands) start = std::max(start, ready[w]);
    return std::pair(start, step.result < 0 ? 0 : -chain[step.result]);
  };
  while (!waiting.empty()) {
    const auto next = std::ranges::min_element(waiting, {}, urgency);
    now = urgency(*next).first;
    if (next->result >= 0) ready[next->result] = now + timing_of(next->code).latency;
    now += timing_of(next->code).busy;
    ordered.push_back(std::move(*next));
    waiting.erase(next);
  }
  return ordered;
}

/// Places, counted in elements. A result goes straight to its own place when that is free by then.
class Frame {
 public:
  Frame(const Routine& routine, const Steps& steps) : results_(routine.results) {
    for (const Wire w : routine.first) place_[w] = size++;
    second_place = size = std::max(routine.first.size(), results_.size());
    for (const Wire w : routine.second) place_[w] = size++;
    constants_place = size;
    const auto note_read = [&](Wire w, std::size_t when) {
      last_read_[w] = when;
      if (!routine.circuit.is_constant(w) || place_.contains(w)) return;
      place_[w] = size++;
      constants.push_back(w);
    };
    for (std::size_t i = 0; i < steps.size(); ++i) {
      for (const Wire w : steps[i].operands) note_read(w, i);
    }
    first_temporary_ = size;
    for (const Wire w : results_) last_read_[w] = SIZE_MAX;
    for (const Wire w : routine.first) free_after_.push_back(last_read_[w]);
    free_after_.resize(second_place);
  }

  [[nodiscard]] std::size_t at(Wire w) const { return place_.at(w); }

  /// For step `when`, whose result may take the place of an operand that it is the last to read.
  std::size_t allocate(const Step& step, std::size_t when) {
    for (const Wire w : step.operands) {
      if (last_read_[w] == when && at(w) >= first_temporary_) free_.insert(at(w));
    }
    if (step.result < 0) return 0;
    const std::size_t own = std::ranges::find(results_, step.result) - results_.begin();
    if (own < results_.size() && free_after_[own] <= when) return place_[step.result] = own;
    if (free_.empty()) free_.insert(size++);
    const std::size_t place = place_[step.result] = *free_.begin();
    if (last_read_.contains(step.result)) free_.erase(place);
    return place;
  }

  std::size_t size = 0, second_place = 0, constants_place = 0;
  Wires constants;

 private:
  Wires results_;
  std::map<Wire, std::size_t> place_, last_read_;
  std::vector<std::size_t> free_after_;
  std::size_t first_temporary_ = 0;
  std::set<std::size_t> free_;
};

}  // namespace

Wires Routine::roots() const {
  Wires all = unused;
  for (const Wires& more : guards) all.insert(all.end(), more.begin(), more.end());
  std::ranges::remove_copy(results, std::back_inserter(all), unwanted);
  return all;
}

Program compile(const Routine& routine, const ElementLayout& layout, Arena& arena) {
  Steps chosen = select(routine, layout.multiplies_by_words);
  // A result that no step makes, or that stands twice, becomes a copy with a wire of its own.
  Routine own = routine;
  for (auto result = own.results.begin(); result != own.results.end(); ++result) {
    if (*result == Routine::unwanted) continue;
    if (own.circuit.gates()[*result].a >= 0 &&
        std::count(own.results.begin(), result, *result) == 0)
      continue;
    chosen.push_back({Code::copy, {*result}, 0, own.circuit.input()});
    *result = chosen.back().result;
  }
  const Steps steps = schedule(std::move(chosen), own.circuit.gates().size());

  Frame frame(own, steps);
  std::vector<Instruction> instructions;
  const auto in_limbs = [&](std::size_t elements) {
    return static_cast<std::uint16_t>(elements * layout.limbs);
  };
  const auto emit = [&](Code code, std::array<std::size_t, 5> at, int factor = 0) {
    instructions.push_back({code, in_limbs(at[0]), in_limbs(at[1]), in_limbs(at[2]),
                            in_limbs(at[3]), in_limbs(at[4]), factor});
  };
  for (const Wire w : own.watched) emit(Code::guard, {0, frame.at(w)});
  for (std::size_t i = 0; i < steps.size(); ++i) {
    std::array<std::size_t, 5> places{frame.allocate(steps[i], i)};
    std::ranges::transform(steps[i].operands, &places[1], [&](Wire w) { return frame.at(w); });
    emit(steps[i].code, places, steps[i].factor);
  }
  for (std::size_t i = 0; i < own.results.size(); ++i) {
    const Wire w = own.results[i];
    if (w != Routine::unwanted && frame.at(w) != i) emit(Code::copy, {i, frame.at(w)});
  }
  emit(Code::stop, {});
  constexpr std::size_t max_frame_bytes = 32 << 10;
  if (frame.size * layout.limbs * sizeof(Limb) > max_frame_bytes) {
    throw OverLimit("the formula holds more than 32 KiB of values at once");
  }

  std::vector<std::uint8_t> integers;
  for (const Wire w : frame.constants)
    std::ranges::copy(layout.bytes_of(own.circuit.value(w)), std::back_inserter(integers));
  return {.code = arena.copy(instructions),
          .integers = arena.copy(integers),
          .again = static_cast<std::uint16_t>(own.watched.size()),
          .first_size = in_limbs(own.first.size()),
          .second_size = in_limbs(own.second.size()),
          .result_size = in_limbs(own.results.size()),
          .second_place = in_limbs(frame.second_place),
          .constants_place = in_limbs(frame.constants_place),
          .frame_size = in_limbs(frame.size)};
}

}  // namespace ecbench::formulas
