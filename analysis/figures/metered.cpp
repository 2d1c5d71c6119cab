#include "analysis/figures/metered.hpp"

#include <fmt/format.h>

#include <utility>

#include "analysis/figures/rows.hpp"
#include "core/base/errors.hpp"
#include "core/engine/target.hpp"

namespace ecbench {
namespace {

void set_cycles(Row& row, const Cell& cell, const Meter& meter, double operations) {
  const auto mean = [&](std::uint64_t sum) { return static_cast<double>(sum) / operations; };
  const auto of = [&](Phase phase) { return meter.phase_cycles[static_cast<std::size_t>(phase)]; };
  const double cycles = mean(meter.cycles);
  row.set(field::cycles, cycles)
      .set(field::samples, std::lround(operations))
      .set(field::cycle_source, cell.target->cycle_source)
      .set(field::recode_cycles, mean(of(Phase::recode)))
      .set(field::evaluate_cycles, mean(of(Phase::evaluate)))
      .set(field::normalize_cycles, mean(of(Phase::normalize)))
      .set(field::amortized_cycles, cycles)
      .set(field::threads, 1);
  if (const std::uint64_t building = of(Phase::precompute) + of(Phase::check); building > 0) {
    row.set(field::precompute_cycles, mean(building));
  }
  cell.workload->set_timed(row, cell, cycles);
}

}  // namespace

void check_runs_on_target(const Cell& cell) {
  if (cell.baseline) throw Unbuilt("baselines run on the host alone");
  if (cell.workload->only_multiplies(cell)) return;
  throw Unbuilt(fmt::format(
      "{} runs multiplications and RFC 7748's ecdh, and this workload is {}", cell.target->name,
      cell.workload->shape ? "more than that: measure the multiplication inside it"
                           : "a part of one"));
}

void set_metered(Row& row, const Cell& cell, Subject& subject) {
  const MeasureOptions& options = *cell.options;
  Guest& guest = *subject.multipliers().front()->guest();
  subject.set_up();
  const auto set_up_cycles = static_cast<double>(guest.meter.cycles);
  subject.verify();
  if (!subject.fault.empty()) return;

  guest.meter = {.stack_bytes = guest.meter.stack_bytes};
  const std::size_t operations = subject.operations_for(options.count_samples);
  subject.keep(operations);
  subject.run_from_start(operations);
  const Meter meter = guest.meter;
  subject.conclude();

  row.set(field::target_compiler, guest.compiler);
  set_footprint(row, guest.footprint);
  set_memory(row, cell, guest.footprint.peak_bytes(), meter.stack_bytes);
  if (options.memory) row.set(field::code_bytes, guest.code_bytes);
  if (options.time || options.instructions) {
    row.set(field::instructions,
            static_cast<double>(meter.instructions) / static_cast<double>(operations))
        .set(field::instruction_source, cell.target->name);
  }
  if (!options.time) return;
  set_cycles(row, cell, meter, static_cast<double>(operations));
  if (!subject.has_set_up()) return;
  row.set(field::setup_cycles, set_up_cycles)
      .set(field::amortized_cycles,
           *row.get(field::cycles) + set_up_cycles / static_cast<double>(cell.batch()));
}

}  // namespace ecbench
