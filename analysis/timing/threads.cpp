#include "analysis/timing/threads.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <future>
#include <latch>

#include "core/base/errors.hpp"

namespace ecbench {
namespace {

constexpr std::size_t pairs = 5;

/// The tables and scratch of its operations, without those that it borrows.
std::size_t own_bytes(const Subject& subject) {
  std::size_t bytes = 0;
  for (const Multiplier* multiplier : subject.multipliers()) {
    const Footprint& sizes = multiplier->plan().footprint;
    bytes += sizes.table_bytes + sizes.scratch_bytes - multiplier->borrowed_bytes();
  }
  return bytes;
}

/// Operations a second, with each subject running on a thread of its own for `seconds`, or for
/// `most` operations. Throws Broken.
double run_together(std::span<const std::unique_ptr<Subject>> subjects, double seconds,
                    std::size_t most) {
  for (const auto& subject : subjects) subject->keep(most);
  std::latch ready(std::ssize(subjects));
  std::vector<double> starts(subjects.size()), ends(subjects.size());
  const auto work = [&](std::size_t i) {
    Subject& subject = *subjects[i];
    ready.arrive_and_wait();
    const double start = starts[i] = now();
    std::size_t done = 0;
    do {
      subject.run(subject.unit());
      done += subject.unit();
    } while (done + subject.unit() <= most && now() < start + seconds);
    ends[i] = now();
    return static_cast<double>(done);
  };
  std::vector<std::future<double>> threads;
  threads.reserve(subjects.size());
  try {
    for (std::size_t i = 0; i < subjects.size(); ++i) {
      threads.push_back(std::async(std::launch::async, work, i));
    }
  } catch (const std::exception& error) {
    ready.count_down(std::ssize(subjects) - std::ssize(threads));
    throw Broken(fmt::format("only {} of {} threads could start: {}", threads.size(),
                             subjects.size(), error.what()));
  }
  double operations = 0;
  for (auto& thread : threads) operations += thread.get();
  return operations / (std::ranges::max(ends) - std::ranges::min(starts));
}

}  // namespace

std::optional<ThreadFigures> time_threads(const Contender& contender, int threads, double seconds) {
  contender.subject->rehearse(SIZE_MAX);
  std::vector<std::unique_ptr<Subject>> workers;
  for (int i = 0; i < threads; ++i) {
    workers.push_back(contender.subject->worker(i, threads));
    if (!workers.back()) return std::nullopt;
  }
  // Long enough for the scheduler to spread the threads, and for the last calls to matter little.
  const double window =
      std::max({seconds / pairs, 0.02, std::min(16 * contender.call_seconds, 0.2)});
  // Every answer waits in memory until the window is over, which may cut the window short.
  const Subject& first = *workers.front();
  const auto expected = static_cast<std::size_t>(2 * window / contender.call_seconds + 1);
  const std::size_t most = std::min(expected * first.unit(), 4 * first.most_kept());
  std::vector<double> speedups;
  for (const double end = now() + 2 * seconds; speedups.size() < pairs || now() < end;) {
    const double alone = run_together(std::span(workers).first(1), window, most);
    speedups.push_back(run_together(workers, window, most) / alone);
  }
  for (const auto& worker : workers) {
    worker->conclude();
    if (!worker->fault.empty()) contender.subject->fault = worker->fault;
  }
  std::size_t bytes = 0;
  for (const Multiplier* multiplier : first.multipliers()) bytes += multiplier->borrowed_bytes();
  for (const auto& worker : workers) bytes += own_bytes(*worker);
  const double speedup = median(speedups);
  return ThreadFigures{speedup, threads / speedup, bytes};
}

std::optional<ThreadFigures> time_shared(const Contender& contender, int threads, double seconds) {
  const std::unique_ptr<Subject> shared = contender.subject->shared_by(threads);
  if (!shared) return std::nullopt;
  contender.subject->rehearse(SIZE_MAX);
  shared->set_up();
  const double window = std::max(seconds / pairs, 0.02);
  const auto calls_for = [&](double seconds_each) {
    return std::min(
        (static_cast<std::size_t>(window / seconds_each) + 1) * contender.subject->unit(),
        contender.subject->most_kept());
  };
  std::size_t calls = contender.subject->unit();
  const auto rate = [&](Subject& subject) {
    subject.keep(calls);
    subject.prepare(calls);
    const double start = now();
    subject.run_many(calls);
    const double elapsed = now() - start;
    subject.keep(0);
    return static_cast<double>(calls) / elapsed;
  };
  rate(*shared);  // touches its memory
  // Where the threads wait for cores, a shared sum takes far longer than one alone.
  const double shared_seconds =
      contender.call_seconds > window ? 0 : static_cast<double>(calls) / rate(*shared);
  calls = calls_for(std::max(contender.call_seconds, shared_seconds / 4));
  std::vector<double> speedups;
  const std::size_t fewest = contender.call_seconds > 1 ? 3 : pairs;
  for (const double end = now() + 2 * seconds; speedups.size() < fewest || now() < end;) {
    const double alone = rate(*contender.subject);
    speedups.push_back(rate(*shared) / alone);
  }
  contender.subject->conclude();
  shared->conclude();
  if (!shared->fault.empty()) contender.subject->fault = shared->fault;
  const double speedup = median(speedups);
  return ThreadFigures{speedup, 1 / speedup, own_bytes(*shared)};
}

}  // namespace ecbench
