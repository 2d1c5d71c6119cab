#include "analysis/timing/loops.hpp"

#include <benchmark/benchmark.h>

#include <exception>

namespace ecbench {
namespace {

/// The loops read our own clocks, so the library's figures are dropped.
class Silence final : public benchmark::BenchmarkReporter {
  bool ReportContext(const Context& /*context*/) override { return true; }
  void ReportRuns(const std::vector<Run>& /*runs*/) override {}
};

void read_tables(const Subject& subject) {
  constexpr std::size_t cache_line = 64;
  constexpr std::size_t largest_cache = std::size_t{64} << 20;
  for (const Multiplier* multiplier : subject.multipliers()) {
    if (multiplier->plan().footprint.static_table_bytes == 0) continue;
    for (const std::span<std::byte> table : multiplier->tables()) {
      const std::size_t size = std::min(table.size(), largest_cache);
      const volatile std::byte* bytes = table.data();
      for (std::size_t i = 0; i < size; i += cache_line) static_cast<void>(std::byte{bytes[i]});
    }
  }
}

/// The clock stops whenever the answers so far have to be checked, which only a long loop needs.
void run_loop(benchmark::State& state, Loop& loop, std::exception_ptr& error) {
  Subject& subject = *loop.subject;
  const std::size_t stretch = subject.most_kept() / loop.unit;
  const std::size_t total = loop.warm_calls + loop.calls;
  std::optional<Stopwatch> watch;
  Elapsed all;
  std::size_t done = 0, end = 0;
  for ([[maybe_unused]] const auto iteration : state) {
    if (error) continue;  // the library aborts when a loop is left early
    try {
      if (done == end) {
        end = std::min(total, std::max(done, loop.warm_calls) + stretch);
        subject.keep((end - done) * loop.unit);
        read_tables(subject);
      }
      if (done >= loop.warm_calls && !watch) watch.emplace(subject.stopwatch());
      subject.run(loop.unit);
      if (++done < end) continue;
      const Elapsed part = watch->elapsed();
      all = {all.cycles + part.cycles, all.ticks + part.ticks, all.seconds + part.seconds};
      watch.reset();
    } catch (...) {
      error = std::current_exception();
    }
  }
  const auto operations = static_cast<double>(loop.calls * loop.unit);
  loop.each = {all.cycles / operations, all.ticks / operations, all.seconds / operations};
}

/// The library takes each flag's default from the environment, as BENCHMARK_OUT for the first.
/// It passes over a flag that its version lacks.
void ignore_environment() {
  static std::vector<std::string> words = {"ecbench", "--v=0"};
  for (const char* flag : {"out=", "out_format=json", "format=json", "color=no", "time_unit=ns",
                           "list_tests=false", "dry_run=false", "min_warmup_time=0",
                           "enable_random_interleaving=false", "perf_counters="}) {
    words.push_back(std::string("--benchmark_") + flag);
  }
  std::vector<char*> pointers;
  for (std::string& word : words) pointers.push_back(word.data());
  auto count = static_cast<int>(pointers.size());
  pointers.push_back(nullptr);
  benchmark::Initialize(&count, pointers.data());
}

}  // namespace

void run_loops(std::span<Loop> loops) {
  if (loops.empty()) return;
  [[maybe_unused]] static const bool initialized = (ignore_environment(), true);
  std::exception_ptr error;
  for (Loop& loop : loops) {
    loop.warm_calls = std::min(loop.warm_calls, loop.subject->most_kept() / loop.unit);
    benchmark::RegisterBenchmark("loop",
                                 [&](benchmark::State& state) { run_loop(state, loop, error); })
        ->Iterations(static_cast<benchmark::IterationCount>(loop.warm_calls + loop.calls))
        ->Repetitions(1);
  }
  Silence reporter;
  benchmark::RunSpecifiedBenchmarks(&reporter, "all");
  benchmark::ClearRegisteredBenchmarks();
  if (error) std::rethrow_exception(error);
}

}  // namespace ecbench
