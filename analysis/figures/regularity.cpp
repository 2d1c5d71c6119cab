#include "analysis/figures/regularity.hpp"

#include <algorithm>
#include <set>

#include "analysis/subjects/subject.hpp"
#include "core/base/errors.hpp"

namespace ecbench {
namespace {

/// Flips a bit of a table entry once the table is built, just before any check of it.
class Corruption final : public PhaseObserver {
 public:
  explicit Corruption(std::byte* target) : target_(target), clean_(*target) {}

  void enter(Phase phase) override {
    if (phase == Phase::check && *target_ == clean_) *target_ ^= std::byte{1};
  }

 private:
  std::byte* target_;
  std::byte clean_;
};

class Probe {
 public:
  Probe(const Cell& cell, const Inputs& inputs)
      : inputs_(inputs),
        shape_(*cell.workload->shape),
        multiplier_(cell.workload->request(cell), &tally_) {
    set_up();
  }

  [[nodiscard]] std::string fault() { return check_multiplier(multiplier_, shape_, inputs_); }

  /// The point operations for scalar i, with the same points for every i.
  std::vector<Tally::Step> trace(std::size_t i) {
    struct Recorder final : Tally::Tracer {
      void record(Tally::Step step) override { steps.push_back(step); }
      std::vector<Tally::Step> steps;
    } recorder;
    tally_.tracer = &recorder;
    run(i);
    tally_.tracer = nullptr;
    return recorder.steps;
  }

  /// The table entries among the operands of `steps`, in order.
  [[nodiscard]] std::vector<std::byte*> reads(const std::vector<Tally::Step>& steps) const {
    const auto tables = multiplier_.tables();
    std::vector<std::byte*> found;
    for (const Tally::Step& step : steps) {
      for (const std::span<std::byte> table : tables) {
        const auto offset = reinterpret_cast<std::uintptr_t>(step.operand) -
                            reinterpret_cast<std::uintptr_t>(table.data());
        if (offset < table.size()) found.push_back(&table[offset]);
      }
    }
    return found;
  }

  enum class Outcome { nothing_to_corrupt, detected, wrong_point, harmless };

  /// Corrupts the last entry that scalar i reads.
  Outcome corrupt(std::size_t i) {
    const std::vector<std::byte*> entries = reads(trace(i));
    if (entries.empty()) return Outcome::nothing_to_corrupt;
    const Point right = out_;
    Corruption corruption(entries.back());
    multiplier_.observe(&corruption);
    Outcome outcome = Outcome::detected;
    try {
      set_up();
      run(i);
      outcome = out_ == right ? Outcome::harmless : Outcome::wrong_point;
    } catch (const CorruptTable&) {  // detected
    }
    multiplier_.observe(nullptr);
    set_up();
    return outcome;
  }

 private:
  void set_up() {
    if (has_fixed_base(shape_)) multiplier_.set_up(multiplier_.curve().generator);
  }

  void run(std::size_t i) {
    const TermPool& pool = inputs_.pool(shape_);
    multiplier_.multiply(out_, {pool.scalars_of(i), pool.terms(0).points});
  }

  const Inputs& inputs_;
  Shape shape_;
  Tally tally_;
  Multiplier multiplier_;
  Point out_;
};

void set_dependence(Row& row, Probe& probe, std::size_t samples) {
  std::set<std::vector<PointOperation>> sequences;
  std::set<std::vector<std::byte*>> read_orders;
  std::set<std::byte*> entries;
  std::set<std::size_t> lengths;
  for (std::size_t i = 0; i < samples; ++i) {
    const std::vector<Tally::Step> steps = probe.trace(i);
    std::vector<PointOperation> sequence;
    for (const Tally::Step& step : steps) sequence.push_back(step.operation);
    sequences.insert(std::move(sequence));
    lengths.insert(steps.size());
    const std::vector<std::byte*> reads = probe.reads(steps);
    entries.insert(reads.begin(), reads.end());
    read_orders.insert(reads);
  }
  row.set(field::samples, samples)
      .set(field::sequence_varies, sequences.size() > 1)
      .set(field::sequences, sequences.size())
      .set(field::fewest_steps, *lengths.begin())
      .set(field::most_steps, *lengths.rbegin())
      .set(field::reads_vary, entries.size() > 1 && read_orders.size() > 1);
}

void set_faults(Row& row, Probe& probe) {
  constexpr std::size_t trials = 8;
  int injected = 0, detected = 0, wrong = 0;
  for (std::size_t i = 0; i < trials; ++i) {
    const Probe::Outcome outcome = probe.corrupt(i);
    injected += outcome != Probe::Outcome::nothing_to_corrupt;
    detected += outcome == Probe::Outcome::detected;
    wrong += outcome == Probe::Outcome::wrong_point;
  }
  row.set(field::detects_corruption,
          injected > 0 ? std::optional(detected == injected) : std::nullopt)
      .set(field::faults, injected)
      .set(field::faults_detected, detected)
      .set(field::faults_wrong, wrong);
}

}  // namespace

void set_regularity(Row& row, const Cell& cell, const Inputs& inputs) {
  if (cell.baseline || !cell.workload->bare) {
    throw Unsupported(
        "regularity is traced only for algorithms, on a multiplication with one or two scalars");
  }
  Probe probe(cell, inputs.for_cell(cell));
  if (const std::string fault = probe.fault(); !fault.empty()) throw WrongAnswer(fault);
  set_dependence(row, probe, std::max(cell.options->count_samples, Inputs::checked));
  set_faults(row, probe);
}

}  // namespace ecbench
