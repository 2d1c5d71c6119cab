#include "analysis/measure/loops.hpp"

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

void run_loop(benchmark::State& state, Loop& loop, std::exception_ptr& error) {
  read_tables(*loop.subject);
  std::optional<Stopwatch> watch;
  Elapsed all;
  std::size_t done = 0;
  for ([[maybe_unused]] const auto iteration : state) {
    if (done == loop.warm_calls) watch.emplace();
    try {
      loop.subject->run(loop.unit);
    } catch (...) {  // the library aborts when a loop is left early
      error = std::current_exception();
    }
    if (++done == loop.warm_calls + loop.calls) all = watch->elapsed();
  }
  const auto operations = static_cast<double>(loop.calls * loop.unit);
  loop.each = {all.cycles / operations, all.ticks / operations, all.seconds / operations};
}

}  // namespace

void run_loops(std::span<Loop> loops) {
  if (loops.empty()) return;
  std::exception_ptr error;
  for (Loop& loop : loops) {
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
