#include "analysis/host/crew.hpp"

#include <fmt/format.h>
#include <pthread.h>
#include <sched.h>

#include "analysis/host/clock.hpp"
#include "core/base/errors.hpp"

namespace ecbench {

Crew::Crew(std::size_t parts, std::function<void(std::size_t)> job) : job_(std::move(job)) {
  try {
    for (std::size_t part = 1; part < parts; ++part) threads_.emplace_back(&Crew::work, this, part);
  } catch (const std::exception& error) {
    dismiss();
    throw Broken(fmt::format("only {} of {} threads could start: {}", threads_.size() + 1, parts,
                             error.what()));
  }
}

void Crew::wake() {
  if (!awake_.exchange(true)) awake_.notify_all();
}

void Crew::dismiss() {
  dismissed_ = true;
  wake();
}

void Crew::rouse() {
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) != 0) return wake();
  int cpu = sched_getcpu();
  for (std::jthread& thread : threads_) {
    do cpu = (cpu + 1) % CPU_SETSIZE;
    while (!CPU_ISSET(cpu, &allowed));
    cpu_set_t own;
    CPU_ZERO(&own);
    CPU_SET(cpu, &own);
    pthread_setaffinity_np(thread.native_handle(), sizeof own, &own);
  }
  wake();
  constexpr double seconds_to_start = 0.002;
  for (const double end = now() + seconds_to_start; now() < end;) std::this_thread::yield();
  for (std::jthread& thread : threads_) {
    pthread_setaffinity_np(thread.native_handle(), sizeof allowed, &allowed);
  }
}

void Crew::work(std::size_t part) {
  for (std::size_t done = 0; !dismissed_; awake_.wait(false)) {
    if (jobs_ == done) {
      std::this_thread::yield();
      continue;
    }
    job_(part);
    ++done;
    --unfinished_;
  }
}

void Crew::run() {
  unfinished_ = threads_.size();
  ++jobs_;
  wake();
  job_(0);
  while (unfinished_ > 0) std::this_thread::yield();
}

}  // namespace ecbench
