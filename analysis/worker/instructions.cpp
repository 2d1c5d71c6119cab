#include "analysis/worker/instructions.hpp"

#include <cstdlib>
#include <fstream>

#include "analysis/host/clock.hpp"
#include "core/base/cpu.hpp"
#include "core/base/errors.hpp"

#if ECBENCH_HAS_CALLGRIND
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

/// What to do so that callgrind can count; empty when it can.
std::string callgrind_lack() {
  if (!ECBENCH_HAS_CALLGRIND) return "install valgrind, and build again without sanitizers";
  static const bool installed = [] {
    try {
      return Child({"valgrind", "--command-line-only=yes", "--version"}).succeeds();
    } catch (const InputError&) {
      return false;
    }
  }();
  return installed ? "" : "install valgrind";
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

/// VALGRIND_OPTS and .valgrindrc are left unread.
std::vector<std::string> callgrind_command(const std::filesystem::path& dump) {
  std::vector<std::string> command = {"valgrind",
                                      "--command-line-only=yes",
                                      "--quiet",
                                      "--tool=callgrind",
                                      "--vgdb=no",
                                      "--instr-atstart=no",
                                      "--callgrind-out-file=" + dump.string(),
                                      own_executable()};
  // Valgrind executes ADX but hides it. This gives OpenSSL the bits of CPUID leaf 7 that valgrind
  // shows (BMI1, AVX2 and BMI2) and that one; see OPENSSL_ia32cap(3). A user's own value stands.
  if (cpu_features().has_mulx_adx() && std::getenv("OPENSSL_ia32cap") == nullptr) {
    command.insert(command.begin(), {"env", "OPENSSL_ia32cap=:0x80128"});
  }
  return command;
}

}  // namespace

void InstructionCounter::check_available() {
  if (HardwareCounter(HardwareCounter::Event::instructions).works()) return;
  if (const std::string lack = callgrind_lack(); !lack.empty()) {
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
    if (const std::string lack = callgrind_lack(); !lack.empty()) {
      throw Unsupported(error.what() + (": " + lack));
    }
  }
  if (cell.has_backend() && cell.workload->plan(cell).backend == "avx512") return {};
  try {
    return Count{count_with_callgrind(cell), "callgrind"};
  } catch (const WorkerFault& error) {
    worker_.reset();
    throw Unsupported(std::string("callgrind could not count it: ") + error.what());
  }
}

double InstructionCounter::count_with_callgrind(Cell cell) {
  if (!worker_) {
    folder_.emplace();
    dumps_ = 0;
    worker_.emplace(callgrind_command(folder_->path / "out"), waiting_);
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
