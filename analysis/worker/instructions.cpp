#include "analysis/worker/instructions.hpp"

#include <fstream>

#include "analysis/host/clock.hpp"
#include "analysis/worker/valgrind.hpp"
#include "core/base/errors.hpp"

#if ECBENCH_HAS_VALGRIND
#include <valgrind/callgrind.h>
#endif

namespace ecbench {
namespace {

/// Runs the first inputs once, so that lazy binding and first allocations are not counted.
std::size_t rehearse(Subject& subject, const MeasureOptions& options) {
  const std::size_t operations = subject.operations_for(options.count_samples);
  subject.run_from_start(operations);
  subject.rewind();
  return operations;
}

double read_total(const std::filesystem::path& dump) {
  const std::string key = "totals: ";
  std::ifstream file(dump);
  for (std::string line; std::getline(file, line);) {
    if (line.starts_with(key)) return std::stod(line.substr(key.size()));
  }
  throw WorkerFault("it wrote no total");
}

/// Throws Uncounted.
double count_with_hardware(const Cell& cell, const Inputs& inputs) {
  const HardwareCounter counter(HardwareCounter::Event::instructions);
  if (!counter.works()) throw Uncounted();
  const auto subject = make_subject(cell, inputs);
  subject->set_up();
  const std::size_t operations = rehearse(*subject, *cell.options);
  // An interrupt adds to the count, so the least of a few runs is the nearest.
  std::uint64_t least = UINT64_MAX;
  const Scheduling before = Scheduling::now();
  for (int run = 0; run < 3; ++run) {
    subject->rewind();
    const HardwareCounter::Reading start = counter.read();
    subject->run_many(operations);
    least = std::min(least, counter.since(start));
  }
  if (cell.baseline && Scheduling::now().left_thread_since(before)) throw Uncounted();
  return static_cast<double>(least) / static_cast<double>(operations);
}

}  // namespace

void InstructionCounter::check_available() {
  if (HardwareCounter(HardwareCounter::Event::instructions).works()) return;
  if (const std::string lack = valgrind_lack(); !lack.empty()) {
    throw InputError(
        "counting instructions needs valgrind, as this machine gives no hardware counter or "
        "kernel.perf_event_paranoid is above 2: " +
        lack);
  }
}

std::optional<InstructionCounter::Count> InstructionCounter::count(const Cell& cell,
                                                                   const Inputs& inputs) {
  try {
    return Count{count_with_hardware(cell, inputs), "pmu"};
  } catch (const Uncounted& error) {
    if (const std::string lack = valgrind_lack(); !lack.empty()) {
      throw Missing(error.what() + (": " + lack), "valgrind");
    }
  }
  if (cell.has_backend() && cell.workload->plan(cell).backend == "avx512") return {};
  try {
    return Count{count_with_callgrind(cell), "callgrind"};
  } catch (const WorkerFault& error) {
    worker_.reset();
    throw Broken(std::string("callgrind could not count it: ") + error.what());
  }
}

double InstructionCounter::count_with_callgrind(Cell cell) {
  if (!worker_) {
    folder_.emplace();
    dumps_ = 0;
    worker_.emplace(valgrind_command({"--tool=callgrind", "--instr-atstart=no",
                                      "--callgrind-out-file=" + (folder_->path / "out").string()}),
                    waiting_);
  }
  auto untimed = std::make_shared<MeasureOptions>(*cell.options);
  untimed->time = false;  // spares it the large pool
  cell.options = untimed;
  worker_->load(cell);
  const std::size_t operations = worker_->dump_instructions();
  return read_total(folder_->path / ("out." + std::to_string(++dumps_))) /
         static_cast<double>(operations);
}

std::size_t run_under_callgrind(Subject& subject, const MeasureOptions& options) {
  const std::size_t operations = rehearse(subject, options);
#if ECBENCH_HAS_VALGRIND
  // The C library's routines take more steps near the end of a page, so the stack is put at one
  // place in its page, whatever the size of the environment.
  [[maybe_unused]] alignas(4096) volatile char anchor = 0;
  CALLGRIND_START_INSTRUMENTATION;
  subject.run_many(operations);
  CALLGRIND_DUMP_STATS;
  CALLGRIND_STOP_INSTRUMENTATION;
#endif
  return operations;
}

}  // namespace ecbench
