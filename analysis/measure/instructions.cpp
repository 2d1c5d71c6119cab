#include "analysis/measure/instructions.hpp"

#include <fstream>

#include "analysis/measure/clock.hpp"
#include "core/base/errors.hpp"

#if ECBENCH_HAS_CALLGRIND
#include <valgrind/callgrind.h>
#endif

namespace ecbench {
namespace {

const HardwareCounter& retired_instructions() {
  static const HardwareCounter counter(HardwareCounter::Event::instructions);
  return counter;
}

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

}  // namespace

void InstructionCounter::check_available() {
  if (retired_instructions().works()) return;
  const std::string advice =
      "counting instructions needs valgrind, as this machine gives no hardware counter: ";
  if (!ECBENCH_HAS_CALLGRIND) {
    throw InputError(advice + "install valgrind, and build again without sanitizers");
  }
  static const bool installed = [] {
    try {
      return Child({"valgrind", "--version"}).succeeds();
    } catch (const InputError&) {
      return false;
    }
  }();
  if (!installed) throw InputError(advice + "install valgrind");
}

double InstructionCounter::count(const Cell& cell, const Inputs& inputs) {
  if (!retired_instructions().works()) {
    try {
      return count_with_callgrind(cell);
    } catch (const WorkerFault& error) {
      worker_.reset();
      throw Unsupported(std::string("callgrind could not count it: ") + error.what());
    }
  }
  const auto subject = make_subject(cell, inputs);
  subject->set_up();
  const std::size_t operations = rehearse(*subject, *cell.options);
  // An interrupt adds to the count, so the least of a few runs is the exact one.
  std::uint64_t least = UINT64_MAX;
  for (int run = 0; run < 3; ++run) {
    subject->rewind();
    const std::uint64_t before = retired_instructions().read();
    subject->run_many(operations);
    least = std::min(least, retired_instructions().read() - before);
  }
  return static_cast<double>(least) / static_cast<double>(operations);
}

double InstructionCounter::count_with_callgrind(Cell cell) {
  if (!worker_) {
    folder_.emplace();
    dumps_ = 0;
    worker_.emplace(
        std::vector<std::string>{"valgrind", "--quiet", "--tool=callgrind", "--vgdb=no",
                                 "--instr-atstart=no", "--collect-atstart=no",
                                 "--callgrind-out-file=" + (folder_->path / "out").string(),
                                 own_executable()},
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
#if ECBENCH_HAS_CALLGRIND
  CALLGRIND_START_INSTRUMENTATION;
  CALLGRIND_TOGGLE_COLLECT;
  subject.run_many(operations);
  CALLGRIND_TOGGLE_COLLECT;
  CALLGRIND_DUMP_STATS;
  CALLGRIND_STOP_INSTRUMENTATION;
#endif
  return operations;
}

}  // namespace ecbench
